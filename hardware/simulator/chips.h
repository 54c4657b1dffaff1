// Models of the parts on the I2C bus, after their data sheets. Times are simulated microseconds.
#pragma once

#include <sim_avr.h>
#include <stdbool.h>
#include <stdint.h>

enum { MOTOR_CHANNEL = 7, JAM_NOTHING = -1, JAM_EVERYTHING = 8 };

void chips_attach(avr_t *avr);
void chips_advance(uint64_t now);

void chips_press(int cell, int depth, uint64_t now);  // depth is the fall in the pad's reading; 0 lifts
void chips_fade(int cell);                            // the baseline swallows the finger
void chips_plug(int channel, bool present);
void chips_brown_out(int channel);
void chips_jam(int channel);

bool chips_bus_is_stuck(void);
int chips_motor_level(void);
