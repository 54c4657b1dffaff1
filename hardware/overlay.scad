// The overlay: a plate with a window over each pad, ridges between the cells, and braille along the edges.
// Print it flat, with no supports:  openscad -D size=6 -o overlay.stl overlay.scad
// All lengths are in millimetres.

size = 6;  // [4, 6, 8]
pitch = 22;  // from one cell to the next; the 8 by 8 plate is then 208 across
window = 17;  // the pad stays bare, since even thin plastic can hide a touch
plate = 0.8;
ridge = 0.8;  // low enough to slide over
rim = 2.4;
bar = 2.2;
margin = 16;

side = size * pitch;
wall = 1.6;

// Braille cells for a to h, by dot number. A digit is the number sign, then the letter in its place.
letters = [[1], [1, 2], [1, 4], [1, 4, 5], [1, 5], [1, 2, 4], [1, 2, 4, 5], [1, 2, 5]];
number_sign = [3, 4, 5, 6];
dot_spacing = 2.5;
cell_spacing = 6.1;

$fn = 16;

module braille(cells) {
  for (n = [0 : len(cells) - 1], dot = cells[n])
    translate([
      (n - (len(cells) - 1) / 2) * cell_spacing + (dot > 3 ? 0.5 : -0.5) * dot_spacing,
      (1 - (dot - 1) % 3) * dot_spacing,
      plate
    ]) scale([0.75, 0.75, 0.7]) sphere(1, $fn = 12);
}

module frame(from, to, height) {
  linear_extrude(plate + height) difference() {
    translate([from - wall / 2, from - wall / 2]) square(to - from + wall);
    translate([from + wall / 2, from + wall / 2]) square(to - from - wall);
  }
}

module base() {
  linear_extrude(plate) difference() {
    translate([-margin, -margin]) square(side + 2 * margin);
    for (column = [0 : size - 1], row = [0 : size - 1])
      translate([column + 0.5, row + 0.5] * pitch) square(window, center = true);
    // The cut corner is the near left one, beside A1.
    translate([-margin, -margin]) rotate(45) square(margin * 1.2, center = true);
  }
}

module ridges() {
  for (line = [1 : size - 1]) {
    translate([line * pitch - wall / 2, 0, 0]) cube([wall, side, plate + ridge]);
    translate([0, line * pitch - wall / 2, 0]) cube([side, wall, plate + ridge]);
  }
  frame(0, side, rim);
}

// Studs fence the four middle cells. Their pads stay open, because Khan has villages there.
module dungeon_bars() {
  for (line = [-1 : 1], step = [-4 : 4], turn = [0, 90])
    translate([side / 2, side / 2, 0]) rotate(turn)
      translate([line * pitch, step * pitch / 4, plate]) {
        cylinder(d = 2.6, h = bar - 1.3);
        translate([0, 0, bar - 1.3]) sphere(d = 2.6);
      }
}

module labels(count, inset, across) {
  for (n = [0 : count - 1]) {
    along = (inset + n + 0.5) * pitch;
    translate([along, across]) braille([letters[n]]);
    translate([across, along]) braille([number_sign, letters[n]]);
  }
}

color("tan") base();
color("steelblue") ridges();
color("black") labels(size, 0, -margin / 2);
if (size > 4) color("firebrick") dungeon_bars();
// A game of six by six lies in the middle of the large board. Its labels are on the far and right edges.
if (size == 8) color("black") labels(6, 1, side + margin / 2);
