# The 6 by 6 board. Draw it with: wireviz -f s wiring.yml
options:
  fontname: sans-serif

templates:
  - &touch_chip
    type: MPR121
    pinlabels: [VIN, GND, SDA, SCL, Pads 0 to 11]
    show_pincount: false
  - &lead
    wirecount: 4
    colors: [RD, BK, BU, YE]
    show_name: false
    show_wirecount: false

connectors:
  Nano:
    type: USB to the computer
    pinlabels: [5V, GND, A4, A5, D4, D5]
    notes: "Size: D2 to GND for 4 by 4,\nD3 to GND for 8 by 8,\nneither for 6 by 6"
    show_pincount: false
  Mux:
    type: TCA9548A multiplexer
    pinlabels: [VIN, GND, SDA, SCL, RST, SD0, SC0, SD1, SC1, SD2, SC2, SD7, SC7]
    show_pincount: false
  Chip 0: *touch_chip
  Chip 1: *touch_chip
  Chip 2: *touch_chip
  Motor driver:
    type: DRV2605L
    pinlabels: [VIN, GND, SDA, SCL, EN, Plus, Minus]
    show_pincount: false
  Rows 1 and 2: {style: simple, type: A1 to F2}
  Rows 3 and 4: {style: simple, type: A3 to F4}
  Rows 5 and 6: {style: simple, type: A5 to F6}
  Motor: {type: coin LRA, pinlabels: [Plus, Minus], show_pincount: false}

cables:
  Bus: {<<: *lead, wirecount: 5, colors: [RD, BK, BU, YE, GN]}
  Lead 0: *lead
  Lead 1: *lead
  Lead 2: *lead
  Lead 7: *lead
  Enable: {<<: *lead, wirecount: 1, colors: [VT], notes: if the driver has this pin}
  Pads 0: &pads {<<: *lead, wirecount: 1, colors: [GY], notes: "12 wires, one a pad"}
  Pads 1: *pads
  Pads 2: *pads
  Motor lead: {<<: *lead, wirecount: 2, colors: [RD, BU]}

connections:
  - [Nano: [1-5], Bus: [1-5], Mux: [1-5]]
  - [Mux: [1, 2, 6, 7], Lead 0: [1-4], Chip 0: [1-4]]
  - [Mux: [1, 2, 8, 9], Lead 1: [1-4], Chip 1: [1-4]]
  - [Mux: [1, 2, 10, 11], Lead 2: [1-4], Chip 2: [1-4]]
  - [Mux: [1, 2, 12, 13], Lead 7: [1-4], Motor driver: [1-4]]
  - [Nano: [6], Enable: [1], Motor driver: [5]]
  - [Chip 0: [5], Pads 0: [1], Rows 1 and 2: [1]]
  - [Chip 1: [5], Pads 1: [1], Rows 3 and 4: [1]]
  - [Chip 2: [5], Pads 2: [1], Rows 5 and 6: [1]]
  - [Motor driver: [6, 7], Motor lead: [1, 2], Motor: [1, 2]]
