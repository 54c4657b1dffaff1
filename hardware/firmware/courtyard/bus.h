// The I2C bus and its TCA9548A multiplexer. No call here can hang.
#pragma once

#include <Arduino.h>
#include <Wire.h>

namespace bus {

const uint8_t MULTIPLEXER = 0x70;
const uint8_t CHIP = 0x5A;  // the MPR121 and the DRV2605L share it, hence a channel each
const uint8_t MULTIPLEXER_RESET_PIN = 4;

bool works = true;

// A chip that holds a line low blocks all the others until the multiplexer lets go of its channel.
void dropChannels() {
  digitalWrite(MULTIPLEXER_RESET_PIN, LOW);
  delayMicroseconds(5);
  digitalWrite(MULTIPLEXER_RESET_PIN, HIGH);
}

bool outcome(bool succeeded) {
  if (!Wire.getWireTimeoutFlag()) return succeeded;
  Wire.clearWireTimeoutFlag();
  dropChannels();
  return false;
}

void begin() {
  pinMode(MULTIPLEXER_RESET_PIN, OUTPUT);
  dropChannels();
  Wire.begin();
  Wire.setClock(400000);
  Wire.setWireTimeout(3000, true);
}

bool select(uint8_t channel) {
  Wire.beginTransmission(MULTIPLEXER);
  Wire.write(1 << channel);
  return works = outcome(Wire.endTransmission() == 0);
}

bool write(uint8_t address, uint8_t value) {
  Wire.beginTransmission(CHIP);
  Wire.write(address);
  Wire.write(value);
  return outcome(Wire.endTransmission() == 0);
}

bool read(uint8_t address, void *into, uint8_t count) {
  Wire.beginTransmission(CHIP);
  Wire.write(address);
  // The MPR121 forgets the address at a stop condition, so the read follows a repeated start.
  if (!outcome(Wire.endTransmission(false) == 0)) return false;
  if (!outcome(Wire.requestFrom(CHIP, count) == count)) return false;
  for (uint8_t i = 0; i < count; i++) static_cast<uint8_t *>(into)[i] = Wire.read();
  return true;
}

bool holds(uint8_t address, uint8_t expected) {
  uint8_t value;
  return read(address, &value, 1) && value == expected;
}

}  // namespace bus
