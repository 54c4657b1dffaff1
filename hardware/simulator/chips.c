#include "chips.h"

#include <avr_ioport.h>
#include <avr_twi.h>
#include <string.h>

enum { MULTIPLEXER = 0x70, CHIP = 0x5A, TOUCH_CHIPS = 6, PADS = 12, IDLE_READING = 720 };
enum { RESET_PIN = 4, ENABLE_PIN = 5 };
enum { CYCLES_A_BYTE = 360 };  // nine bits at 400 kHz, which simavr does not count

typedef struct {
  bool absent;
  uint8_t registers[256], pointer;
  int depth[PADS], filtered[PADS], baseline[PADS];  // all as falls from the idle reading
  uint64_t pressed_at[PADS];
} chip_t;

static avr_t *processor;
static avr_irq_t *to_processor;
static chip_t chips[8];
static uint8_t channels, addressed;
static bool pointer_is_next, motor_enabled;
static int jammed = JAM_NOTHING;

void chips_brown_out(int channel) {
  uint8_t *registers = chips[channel].registers;
  memset(registers, 0, 256);
  if (channel == MOTOR_CHANNEL) {
    registers[0x00] = 0xE0, registers[0x01] = 0x40, registers[0x1A] = 0x36;
  } else {
    registers[0x5C] = 0x10, registers[0x5D] = 0x24;
  }
}

static int running_pads(const chip_t *chip) { return chip->registers[0x5E] & 0x0F; }

static void store(chip_t *chip, uint8_t address, uint8_t value) {
  int channel = chip - chips;
  if (channel == MOTOR_CHANNEL) {
    chip->registers[address] = value;
  } else if (address == 0x80 && value == 0x63) {
    chips_brown_out(channel);
  } else if (address == 0x5E) {
    if (!running_pads(chip) && value & 0x80) memcpy(chip->baseline, chip->filtered, sizeof chip->baseline);
    chip->registers[address] = value;
  } else if (!running_pads(chip)) {
    chip->registers[address] = value;
  }
}

static void sense(chip_t *chip, uint64_t now) {
  static const int SAMPLES[] = {4, 6, 10, 18};
  uint8_t *registers = chip->registers;
  uint64_t reaction = 1000 * SAMPLES[registers[0x5D] >> 3 & 3] << (registers[0x5D] & 7);
  int before = registers[0] | registers[1] << 8, status = 0;
  for (int pad = 0; pad < PADS; pad++) {
    if (now - chip->pressed_at[pad] >= reaction) chip->filtered[pad] = chip->depth[pad];
    if (chip->filtered[pad] < chip->baseline[pad]) chip->baseline[pad] = chip->filtered[pad];
    if (pad >= running_pads(chip)) continue;
    int fall = chip->filtered[pad] - chip->baseline[pad], reading = IDLE_READING - chip->filtered[pad];
    status |= (before >> pad & 1 ? fall >= registers[0x42 + 2 * pad] : fall > registers[0x41 + 2 * pad]) << pad;
    registers[4 + 2 * pad] = reading, registers[5 + 2 * pad] = reading >> 8;
  }
  registers[0] = status, registers[1] = status >> 8;
}

static chip_t *selected_chip(void) {
  for (int channel = 0; channel < 8; channel++) {
    bool asleep = channel == MOTOR_CHANNEL && !motor_enabled;
    if (channels == 1 << channel && !chips[channel].absent && !asleep) return &chips[channel];
  }
  return NULL;
}

static void answer(int condition, int data) {
  avr_raise_irq(to_processor, avr_twi_irq_msg(condition, addressed, data));
}

static void on_bus(avr_irq_t *irq, uint32_t value, void *unused) {
  avr_twi_msg_irq_t message = {.u.v = value};
  avr_twi_msg_t twi = message.u.twi;
  chip_t *chip = selected_chip();
  if (twi.msg & (TWI_COND_START | TWI_COND_WRITE | TWI_COND_READ)) processor->cycle += CYCLES_A_BYTE;
  if (twi.msg & TWI_COND_STOP) addressed = 0;
  if (twi.msg & TWI_COND_START) {
    bool there = twi.addr >> 1 == MULTIPLEXER || (twi.addr >> 1 == CHIP && chip);
    addressed = there ? twi.addr : 0;
    pointer_is_next = true;
    if (there) answer(TWI_COND_ACK, 1);
  } else if (addressed >> 1 == MULTIPLEXER && twi.msg & TWI_COND_WRITE) {
    channels = twi.data;
    answer(TWI_COND_ACK, 1);
  } else if (addressed >> 1 == CHIP && chip && twi.msg & TWI_COND_WRITE) {
    if (pointer_is_next) chip->pointer = twi.data;
    else store(chip, chip->pointer++, twi.data);
    pointer_is_next = false;
    answer(TWI_COND_ACK, 1);
  } else if (addressed >> 1 == CHIP && chip && twi.msg & TWI_COND_READ) {
    answer(TWI_COND_READ, chip->registers[chip->pointer++]);
  }
}

static void on_reset_pin(avr_irq_t *irq, uint32_t high, void *unused) {
  if (!high) channels = addressed = 0;
}

static void on_enable_pin(avr_irq_t *irq, uint32_t high, void *unused) { motor_enabled = high; }

void chips_attach(avr_t *avr) {
  processor = avr;
  to_processor = avr_io_getirq(avr, AVR_IOCTL_TWI_GETIRQ(0), TWI_IRQ_INPUT);
  avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_TWI_GETIRQ(0), TWI_IRQ_OUTPUT), on_bus, NULL);
  avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('D'), RESET_PIN), on_reset_pin, NULL);
  avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('D'), ENABLE_PIN), on_enable_pin, NULL);
  for (int channel = 0; channel < 8; channel++) chips_brown_out(channel);
}

void chips_advance(uint64_t now) {
  for (int channel = 0; channel < TOUCH_CHIPS; channel++) sense(&chips[channel], now);
}

void chips_press(int cell, int depth, uint64_t now) {
  chips[cell / PADS].depth[cell % PADS] = depth;
  chips[cell / PADS].pressed_at[cell % PADS] = now;
}

void chips_fade(int cell) { chips[cell / PADS].baseline[cell % PADS] = chips[cell / PADS].depth[cell % PADS]; }

void chips_plug(int channel, bool present) {
  chips[channel].absent = !present;
  chips_brown_out(channel);
}

void chips_jam(int channel) { jammed = channel; }

bool chips_bus_is_stuck(void) {
  // The multiplexer connects a channel only at the stop that ends its own transfer.
  bool connected = addressed >> 1 != MULTIPLEXER;
  return jammed == JAM_EVERYTHING || (jammed != JAM_NOTHING && connected && channels >> jammed & 1);
}

int chips_motor_level(void) {
  const uint8_t *registers = chips[MOTOR_CHANNEL].registers;
  return motor_enabled && registers[0x01] == 5 && registers[0x1A] & 0x80 ? registers[0x02] : 0;
}
