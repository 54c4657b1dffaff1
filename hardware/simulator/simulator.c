// Runs firmware in simavr, no faster than real time, with its serial line on a pty.
//
//   simulator SIZE FIRMWARE.hex
//
// Standard input takes one order a line, carried out in simulated time:
//   press CELL DEPTH | fade CELL | wait MILLISECONDS | mark NUMBER | reset
//   plug CHANNEL 0|1 | brownout CHANNEL | jam CHANNEL (8 is the whole bus, -1 is nothing)
// Standard output gives "port PATH", then "motor LEVEL", "mark NUMBER" and "sent 1", each with the simulated
// and the monotonic time in microseconds. It ends with its input.

#include <avr_ioport.h>
#include <avr_uart.h>
#include <fcntl.h>
#include <pty.h>
#include <sim_hex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "chips.h"

enum { CYCLES_A_MICROSECOND = 16, SLICE_US = 250, CATCH_UP_US = 2000, TWCR = 0xBC, TWIE = 1 };

static avr_t *avr;
static int line_end;
static bool uart_has_room = true;
static uint64_t now, orders_wait_until;

static uint64_t monotonic(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000ULL + time.tv_nsec / 1000;
}

static void report(const char *what, int value) {
  printf("%s %d %llu %llu\n", what, value, (unsigned long long)now, (unsigned long long)monotonic());
}

static avr_irq_t *uart(int which) { return avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), which); }

// Reports when a state with a touch follows one without, so that the host's share of a delay can be timed.
static void watch_frames(char letter) {
  static char frame[128];
  static size_t length;
  static bool touched;
  if (length < sizeof frame - 1) frame[length++] = letter;
  if (letter != '\n') return;
  frame[length] = 0, length = 0;
  char masks[sizeof frame];
  if (sscanf(frame, "$%*x T %*x %*x %[^*]", masks) != 1) return;
  bool before = touched;
  touched = masks[strspn(masks, "0 ")];
  if (touched && !before) report("sent", 1);
}

static void on_uart_byte(avr_irq_t *irq, uint32_t value, void *unused) {
  uint8_t byte = value;
  watch_frames(byte);
  if (write(line_end, &byte, 1) < 0) return;  // nobody is reading: lost, as on a real line
}

static void on_uart_room(avr_irq_t *irq, uint32_t value, void *has_room) { uart_has_room = has_room; }

static void feed_uart(void) {
  uint8_t byte;
  while (uart_has_room && read(line_end, &byte, 1) == 1) avr_raise_irq(uart(UART_IRQ_INPUT), byte);
}

static void open_line(void) {
  int host_end;
  struct termios raw = {0};
  cfmakeraw(&raw);
  cfsetspeed(&raw, B115200);
  raw.c_cflag |= CREAD;
  if (openpty(&line_end, &host_end, NULL, &raw, NULL)) perror("openpty"), exit(1);
  fcntl(line_end, F_SETFL, O_NONBLOCK);
  uint32_t flags = 0;  // no echo to the console, and no sleeping when the firmware polls
  avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
  avr_irq_register_notify(uart(UART_IRQ_OUTPUT), on_uart_byte, NULL);
  avr_irq_register_notify(uart(UART_IRQ_OUT_XON), on_uart_room, avr);
  avr_irq_register_notify(uart(UART_IRQ_OUT_XOFF), on_uart_room, NULL);
  printf("port %s\n", ttyname(host_end));
}

static void reset(void) {
  avr_reset(avr);
  uart_has_room = true;
  // simavr clears the pins' register but remembers their levels, and would miss the pull-ups coming on.
  for (int pin = 2; pin <= 5; pin++) avr_raise_irq(avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('D'), pin), 0);
}

static void obey(const char *order) {
  int a, b;
  if (sscanf(order, "press %d %d", &a, &b) == 2 && a >= 0 && a < 72) chips_press(a, b, now);
  else if (sscanf(order, "fade %d", &a) == 1 && a >= 0 && a < 72) chips_fade(a);
  else if (sscanf(order, "plug %d %d", &a, &b) == 2 && a >= 0 && a < 8) chips_plug(a, b);
  else if (sscanf(order, "brownout %d", &a) == 1 && a >= 0 && a < 8) chips_brown_out(a);
  else if (sscanf(order, "jam %d", &a) == 1 && a >= JAM_NOTHING && a <= JAM_EVERYTHING) chips_jam(a);
  else if (sscanf(order, "wait %d", &a) == 1 && a >= 0) orders_wait_until = now + 1000ULL * a;
  else if (sscanf(order, "mark %d", &a) == 1) report("mark", a);
  else if (!strcmp(order, "reset")) reset();
  else fprintf(stderr, "unknown order: %s\n", order), exit(2);
}

static void take_orders(void) {
  static char order[64];
  static size_t length;
  char letter;
  while (now >= orders_wait_until) {
    ssize_t got = read(STDIN_FILENO, &letter, 1);
    if (got == 0) exit(0);
    if (got < 0) return;
    if (letter == '\n') order[length] = 0, length = 0, obey(order);
    else if (length < sizeof order - 1) order[length++] = letter;
  }
}

// A bootloader's file begins high in the flash, and the processor then starts there, as its fuses would say.
static void load(const char *path) {
  uint32_t size, start;
  uint8_t *code = read_ihex_file(path, &size, &start);
  if (!code || start + size > avr->flashend + 1) fprintf(stderr, "cannot load %s\n", path), exit(2);
  memcpy(avr->flash + start, code, size);
  avr->pc = avr->reset_pc = start;
  avr->codeend = avr->flashend;
}

static void wire_size(int size) {
  avr_ioport_external_t wires = {.name = 'D', .mask = size == 4 ? 1 << 2 : size == 8 ? 1 << 3 : 0, .value = 0};
  avr_ioctl(avr, AVR_IOCTL_IOPORT_SET_EXTERNAL('D'), &wires);
}

static void run_slice(void) {
  avr_cycle_count_t from = avr->cycle;
  while (avr->cycle - from < SLICE_US * CYCLES_A_MICROSECOND) {
    if (chips_bus_is_stuck()) avr->data[TWCR] &= ~TWIE;  // no transfer ever completes
    int state = avr_run(avr);
    if (state == cpu_Done || state == cpu_Crashed) fputs("the firmware stopped\n", stderr), exit(1);
    if (avr->cycle < from) return;  // a watchdog reset
  }
  now += (avr->cycle - from) / CYCLES_A_MICROSECOND;
}

static void keep_pace(void) {
  static int64_t lag;  // monotonic less simulated time; time lost on a busy machine is not made up in a rush
  int64_t ahead = now + lag - monotonic();
  if (ahead > SLICE_US) usleep(ahead);
  if (ahead < -CATCH_UP_US) lag -= ahead + CATCH_UP_US;
}

int main(int argc, char **argv) {
  if (argc != 3) return fputs("usage: simulator SIZE FIRMWARE.hex\n", stderr), 2;
  setvbuf(stdout, NULL, _IOLBF, 0);
  fcntl(STDIN_FILENO, F_SETFL, O_NONBLOCK);
  avr = avr_make_mcu_by_name("atmega328p");
  avr_init(avr);
  avr->frequency = CYCLES_A_MICROSECOND * 1000000;
  load(argv[2]);
  wire_size(atoi(argv[1]));
  chips_attach(avr);
  open_line();
  for (int motor = 0;;) {
    take_orders();
    feed_uart();
    chips_advance(now);
    run_slice();
    if (motor != chips_motor_level()) report("motor", motor = chips_motor_level());
    keep_pace();
  }
}
