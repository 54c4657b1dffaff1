// The MPR121 touch chips. Chip n is on channel n, and holds cells 12n to 12n + 11, counted along the rows.
#pragma once

#include "bus.h"

namespace pads {

const uint8_t PER_CHIP = 12;
const uint8_t MOST_CHIPS = 6;
const uint8_t USUAL_THRESHOLD = 12;
const uint16_t CHECK_EVERY_MS = 40;
const uint16_t SETTLE_MS = 100;

const uint8_t STATUS = 0x00, LEVELS = 0x04, THRESHOLDS = 0x41, FILTER = 0x5D, ELECTRODES = 0x5E, RESET = 0x80;
const uint8_t RUN = 0x80;  // with the baseline taken from the first reading
const uint16_t OVER_CURRENT = 0x8000;

const uint8_t SETTINGS[][2] = {
    {0x2B, 1}, {0x2C, 1}, {0x2D, 0}, {0x2E, 0},  // the baseline rises quickly,
    {0x2F, 1}, {0x30, 1}, {0x31, 0xFF}, {0x32, 2},  // falls slowly, so that a slow finger still counts,
    {0x33, 0}, {0x34, 0}, {0x35, 0},  // and stays put under a finger, so that a hold does not fade
    {FILTER, 0x20},  // reacts in 4 ms; the default takes 64
    {0x7D, 200}, {0x7E, 130}, {0x7F, 180}, {0x7B, 0x0B},  // each pad's charge suits its wire, at 3.3 V
};

enum Health : uint8_t { DOWN, SETTLING, UP };

uint8_t cells, chips;
uint16_t touched[MOST_CHIPS];
uint8_t thresholds[MOST_CHIPS][PER_CHIP];
Health health[MOST_CHIPS];
uint32_t startedAt[MOST_CHIPS];

uint8_t padsOn(uint8_t chip) { return min(PER_CHIP, cells - chip * PER_CHIP); }

void lose(uint8_t chip) {
  health[chip] = DOWN;
  touched[chip] = 0;
}

// The chip ignores settings while it runs.
bool runWithThresholds(uint8_t chip) {
  if (!bus::write(ELECTRODES, 0)) return false;
  for (uint8_t pad = 0; pad < PER_CHIP; pad++) {
    uint8_t touch = thresholds[chip][pad];
    if (!bus::write(THRESHOLDS + 2 * pad, touch) || !bus::write(THRESHOLDS + 2 * pad + 1, touch / 2)) return false;
  }
  return bus::write(ELECTRODES, RUN | padsOn(chip));
}

void start(uint8_t chip) {
  if (!bus::select(chip) || !bus::write(RESET, 0x63)) return;
  delay(1);
  if (!bus::holds(FILTER, 0x24)) return;
  for (auto &setting : SETTINGS) {
    if (!bus::write(setting[0], setting[1])) return;
  }
  if (!runWithThresholds(chip)) return;
  health[chip] = SETTLING;
  startedAt[chip] = millis();
}

void begin(uint8_t cellCount) {
  cells = cellCount;
  chips = (cells + PER_CHIP - 1) / PER_CHIP;
  memset(thresholds, USUAL_THRESHOLD, sizeof thresholds);
  for (uint8_t chip = 0; chip < chips; chip++) start(chip);
}

void scan(uint8_t chip) {
  if (health[chip] == SETTLING && millis() - startedAt[chip] >= SETTLE_MS) health[chip] = UP;
  if (health[chip] != UP) return;
  uint16_t status;
  if (!bus::select(chip) || !bus::read(STATUS, &status, 2) || status & OVER_CURRENT) return lose(chip);
  touched[chip] = status & ((1 << padsOn(chip)) - 1);
}

// A brown-out stops a chip without a sign, so each is asked in turn whether it still runs.
void checkNextChip() {
  static uint8_t chip = 0;
  static uint32_t checkedAt = 0;
  if (millis() - checkedAt < CHECK_EVERY_MS) return;
  checkedAt = millis();
  chip = (chip + 1) % chips;
  if (health[chip] == DOWN) {
    start(chip);
  } else if (!bus::select(chip) || !bus::holds(ELECTRODES, RUN | padsOn(chip))) {
    lose(chip);
  }
}

uint8_t faults() {
  uint8_t bits = 0;
  for (uint8_t chip = 0; chip < chips; chip++) bits |= (health[chip] != UP) << chip;
  return bits;
}

void setThresholds(uint16_t chip, const uint16_t *wanted) {
  if (chip >= chips) return;
  bool changed = false;
  for (uint8_t pad = 0; pad < PER_CHIP; pad++) {
    uint8_t threshold = constrain(wanted[pad], 2, 255);
    changed |= thresholds[chip][pad] != threshold;
    thresholds[chip][pad] = threshold;
  }
  if (changed && health[chip] != DOWN && !(bus::select(chip) && runWithThresholds(chip))) lose(chip);
}

bool measure(uint16_t chip, uint16_t *levels) {
  return chip < chips && health[chip] == UP && bus::select(chip) && bus::read(LEVELS, levels, 2 * PER_CHIP);
}

}  // namespace pads
