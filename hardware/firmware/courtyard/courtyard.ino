// The Gatehouse touch board, for an Arduino Nano. docs/wire-protocol.md describes what it says and hears.

#include "bus.h"
#include "frames.h"
#include "motor.h"
#include "pads.h"

const uint8_t PROTOCOL = 1;

// A wire from one of these pins to ground sets the size. Counting chips instead would take a board with a
// loose chip for a smaller one.
const uint8_t SIZE_4_PIN = 2;
const uint8_t SIZE_8_PIN = 3;

const uint16_t STATE_EVERY_MS = 50;
const uint16_t GREET_EVERY_MS = 200;
const uint16_t HOST_QUIET_MS = 600;

const uint8_t NO_MOTOR = 0x40;
const uint8_t NO_BUS = 0x80;

uint8_t size;
bool hostIsThere = false;
uint32_t heardAt, greetedAt, reportedAt;
uint16_t reportedPads[pads::MOST_CHIPS];
uint8_t reportedFaults;

void greet() {
  frames::begin('H');
  frames::add(PROTOCOL);
  frames::add(size);
  frames::send();
  greetedAt = millis();
}

void reportState() {
  uint8_t faults = pads::faults() | (motor::works ? 0 : NO_MOTOR) | (bus::works ? 0 : NO_BUS);
  bool changed = faults != reportedFaults || memcmp(reportedPads, pads::touched, sizeof reportedPads);
  if (!changed && millis() - reportedAt < STATE_EVERY_MS) return;
  reportedAt = millis();
  reportedFaults = faults;
  memcpy(reportedPads, pads::touched, sizeof reportedPads);

  frames::begin('T');
  frames::add(reportedAt);
  frames::add(faults);
  for (uint8_t chip = 0; chip < pads::chips; chip++) frames::add(pads::touched[chip]);
  frames::send();
}

void reportLevels(uint16_t chip) {
  uint16_t levels[pads::PER_CHIP];
  if (!pads::measure(chip, levels)) return;
  frames::begin('L');
  frames::add(chip);
  for (uint16_t level : levels) frames::add(level);
  frames::send();
}

void obey(const frames::Order &order) {
  hostIsThere = true;
  heardAt = millis();
  if (order.kind == 'V' && order.count >= 1) {
    motor::play(order.fields[0], order.fields + 1, order.count - 1);
  } else if (order.kind == 'S' && order.count >= 1 + pads::PER_CHIP) {
    pads::setThresholds(order.fields[0], order.fields + 1);
  } else if (order.kind == 'M' && order.count >= 1) {
    reportLevels(order.fields[0]);
  }
}

void serveHost() {
  frames::Order order;
  if (frames::receive(order)) obey(order);
  if (hostIsThere && millis() - heardAt > HOST_QUIET_MS) {
    hostIsThere = false;
    motor::stop();
  }
  motor::update();
}

void setup() {
  pinMode(SIZE_4_PIN, INPUT_PULLUP);
  pinMode(SIZE_8_PIN, INPUT_PULLUP);
  Serial.begin(115200);
  bus::begin();
  motor::begin();
  size = !digitalRead(SIZE_4_PIN) ? 4 : !digitalRead(SIZE_8_PIN) ? 8 : 6;
  pads::begin(size * size);
  greet();
}

void loop() {
  for (uint8_t chip = 0; chip < pads::chips; chip++) {
    pads::scan(chip);
    serveHost();
  }
  pads::checkNextChip();
  if (!hostIsThere && millis() - greetedAt >= GREET_EVERY_MS) greet();
  reportState();
}
