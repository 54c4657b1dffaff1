// Frames on the serial line: "$NUMBER KIND FIELD...*CHECKSUM" and a line feed, with numbers in hexadecimal.
#pragma once

#include <Arduino.h>
#include <util/crc16.h>

namespace frames {

const uint8_t LONGEST_BODY = 90;
const uint8_t MOST_FIELDS = 13;

struct Order {
  char kind;
  uint8_t count;
  uint16_t fields[MOST_FIELDS];
};

uint8_t nextNumber = 0;
uint16_t checksum;

char line[LONGEST_BODY + 6];
uint8_t length;
bool inFrame = false;

void put(char letter) {
  checksum = _crc_xmodem_update(checksum, letter);
  Serial.write(letter);
}

void putHex(uint32_t value, uint8_t leastDigits) {
  char digits[8];
  uint8_t count = 0;
  for (; value || count < leastDigits; value >>= 4) digits[count++] = "0123456789ABCDEF"[value & 15];
  while (count) put(digits[--count]);
}

void begin(char kind) {
  Serial.write('$');
  checksum = 0xFFFF;
  putHex(nextNumber++, 2);
  put(' ');
  put(kind);
}

void add(uint32_t field) {
  put(' ');
  putHex(field, 1);
}

void send() {
  Serial.write('*');
  putHex(checksum, 4);
  Serial.write('\n');
}

// Moves `at` past one to four hexadecimal digits.
bool takeHex(const char *&at, uint16_t &value) {
  uint8_t digits = 0;
  for (value = 0; isdigit(*at) || (*at >= 'A' && *at <= 'F'); at++, digits++) {
    value = value << 4 | (*at <= '9' ? *at - '0' : *at - 'A' + 10);
  }
  return digits >= 1 && digits <= 4;
}

bool parse(Order &order) {
  const char *at = line;
  uint16_t field;
  if (!takeHex(at, field) || *at++ != ' ' || !isupper(*at)) return false;
  order.kind = *at++;
  order.count = 0;
  while (*at == ' ') {
    if (!takeHex(++at, field)) return false;
    if (order.count < MOST_FIELDS) order.fields[order.count++] = field;
  }
  if (*at != '*') return false;
  uint16_t sum = 0xFFFF;
  for (const char *letter = line; letter < at; letter++) sum = _crc_xmodem_update(sum, *letter);
  return takeHex(++at, field) && at == line + length && field == sum;
}

// Reads only what is waiting already, and at most one frame, so a flood cannot hold up the scan.
bool receive(Order &order) {
  for (int waiting = Serial.available(); waiting > 0; waiting--) {
    char letter = Serial.read();
    if (letter == '$') {
      inFrame = true;
      length = 0;
    } else if (inFrame && (letter == '\n' || letter == '\r')) {
      inFrame = false;
      line[length] = 0;
      return parse(order);
    } else if (inFrame && length < sizeof line - 1) {
      line[length++] = letter;
    } else {
      inFrame = false;
    }
  }
  return false;
}

}  // namespace frames
