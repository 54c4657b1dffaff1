// The DRV2605L and its LRA motor. The board works without them.
#pragma once

#include "bus.h"

namespace motor {

const uint8_t CHANNEL = 7;
const uint8_t ENABLE_PIN = 5;
const uint8_t MOST_STEPS = 8;
const uint8_t STRONGEST = 0x7F;
const uint16_t LONGEST_STEP_MS = 1000;
const uint16_t CHECK_EVERY_MS = 250;

const uint8_t MODE = 0x01, LEVEL = 0x02, FEEDBACK = 0x1A;
const uint8_t REAL_TIME = 5, LRA = 0x80;

bool works = false;
uint8_t strength, level;
uint16_t steps[MOST_STEPS];  // milliseconds on, off, on...
uint8_t stepCount, step;
uint32_t stepAt, checkedAt;

void stop() { stepCount = step = 0; }

// With the bus stuck, the enable pin is the only way left to stop the motor.
void lose() {
  works = false;
  digitalWrite(ENABLE_PIN, LOW);
}

void start() {
  if (!bus::select(CHANNEL)) return;
  digitalWrite(ENABLE_PIN, HIGH);
  delayMicroseconds(250);
  uint8_t feedback;
  level = 0;
  works = bus::write(LEVEL, 0) && bus::read(FEEDBACK, &feedback, 1) && bus::write(FEEDBACK, feedback | LRA) &&
          bus::write(MODE, REAL_TIME);
  if (!works) lose();
}

void begin() {
  pinMode(ENABLE_PIN, OUTPUT);
  start();
}

void play(uint16_t wantedStrength, const uint16_t *durations, uint8_t count) {
  strength = min(wantedStrength, STRONGEST);
  stepCount = min(count, MOST_STEPS);
  for (uint8_t i = 0; i < stepCount; i++) steps[i] = min(durations[i], LONGEST_STEP_MS);
  step = 0;
  stepAt = millis();
}

void update() {
  while (step < stepCount && millis() - stepAt >= steps[step]) stepAt += steps[step++];
  uint8_t wanted = step < stepCount && step % 2 == 0 ? strength : 0;
  if (works && wanted != level) {
    level = wanted;
    if (!bus::select(CHANNEL) || !bus::write(LEVEL, level)) lose();
  }
  if (millis() - checkedAt < CHECK_EVERY_MS) return;
  checkedAt = millis();
  if (!works) {
    start();
  } else if (!bus::select(CHANNEL) || !bus::holds(MODE, REAL_TIME)) {
    lose();
  }
}

}  // namespace motor
