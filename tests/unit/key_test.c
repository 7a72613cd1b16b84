// The colours that a key is made from are those of the picture, and can be told apart.
#include <math.h>
#include <stdlib.h>

#include "unit.h"

typedef struct {
  double lightness, a, b;
} Lab;

static double linear(Pixel colour, int channel) {
  const double value = pixel_channel(colour, channel) / 255.0;
  return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

// The matrix is that of Machado, Oliveira and Fernandes (2009) at severity 1, for linear RGB.
static Lab seen_with_deuteranopia(Pixel colour) {
  static const double SIMULATION[3][3] = {{0.367322, 0.860646, -0.227968},
                                          {0.280085, 0.672501, 0.047413},
                                          {-0.011820, 0.042940, 0.968881}};
  // To XYZ, as shares of white.
  static const double TO_XYZ[3][3] = {
      {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};
  double seen[3] = {0}, xyz[3] = {0};
  for (int row = 0; row < 3; row++)
    for (int c = 0; c < 3; c++) seen[row] += SIMULATION[row][c] * linear(colour, c);
  for (int row = 0; row < 3; row++) {
    for (int c = 0; c < 3; c++) xyz[row] += TO_XYZ[row][c] * fmin(fmax(seen[c], 0), 1);
    xyz[row] = xyz[row] > 0.008856 ? cbrt(xyz[row]) : 7.787 * xyz[row] + 16.0 / 116;
  }
  return (Lab){116 * xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])};
}

// The least distance in CIELAB between any two. About 2 is just noticeable.
static int least_difference(const Pixel *colours, int count) {
  double least = 1000;
  for (int i = 0; i < count; i++)
    for (int j = 0; j < i; j++) {
      const Lab p = seen_with_deuteranopia(colours[i]), q = seen_with_deuteranopia(colours[j]);
      least = fmin(least, hypot(p.lightness - q.lightness, hypot(p.a - q.a, p.b - q.b)));
    }
  return (int)least;
}

TEST(key_the_safe_palette_keeps_colonies_and_food_apart_with_deuteranopia) {
  for (int light = 0; light < 2; light++) {
    const Theme theme = theme_of(light, true);
    Pixel ants[MAX_COLONIES + 2] = {theme.food, theme.soil}, trails[MAX_COLONIES];
    for (int i = 0; i < MAX_COLONIES; i++) {
      ants[i + 2] = theme.colonies[i].ant;
      trails[i] = theme.colonies[i].scent[SCENT_FOOD];
    }
    const Pixel piles[] = {theme.food, theme.rich_food, theme.soil};
    assert_in_range(least_difference(ants, COUNT_OF(ants)), 30, 200);
    assert_in_range(least_difference(trails, COUNT_OF(trails)), 30, 200);
    assert_in_range(least_difference(piles, COUNT_OF(piles)), 25, 200);
  }
}

static void assert_middle_is(Formicary *f, Pixel colour, int tolerance) {
  formicary_resize(f, 64, 64, 1);
  assert_true(formicary_view(f, "whole", false));
  picture_digest(f);
  const Pixel middle = formicary_pixels(f)[32 * 64 + 32];
  for (int c = 0; c < 3; c++)
    assert_in_range(abs((int)pixel_channel(middle, c) - (int)pixel_channel(colour, c)), 0,
                    tolerance);
}

TEST(key_has_the_colour_of_a_busy_trail) {
  for (int look = 0; look < 4; look++) {
    Formicary *f = opened("world 400 400\nset ants 1\nnest 20 20 4");
    formicary_set(f, "theme", look & 1 ? "light" : "dark");
    formicary_set(f, "palette", look & 2 ? "safe" : "standard");
    Field *field = &f->run.world.trails.field;
    for (int scent = 0; scent < SCENT_KINDS; scent++)
      for (int cell = 0; cell < terrain_cells(&f->run.world.terrain); cell++)
        field->levels[field->origin[0][scent] + cell] = 1000;
    const Theme theme = viewer_theme(&f->viewer, &f->run);
    assert_middle_is(f, theme_both_scents(&theme, 0), 12);
  }
}

TEST(key_has_the_colour_of_rich_food) {
  Formicary *f = opened("world 640 640\nfood 320 320 13 endless quality=1.2");
  assert_middle_is(f, formicary_colour(f, "rich-food"), 2);
}

TEST(key_is_told_which_scents_are_laid) {
  const char *cases[][2] = {
      {"food 90 90 9 9", "\"lays_home_scent\":true,\"lays_food_scent\":true"},
      {"food 90 90 9 9\nset scents one", "\"lays_home_scent\":true,\"lays_food_scent\":false"},
      {"scent fear", "\"lays_home_scent\":true,\"lays_food_scent\":false"},
      {"food 90 90 9 9\nrule r lay = 0", "\"lays_home_scent\":false,\"lays_food_scent\":false"},
      {"rule r lay = 0 + laden", "\"lays_home_scent\":true"},
      {"rule r lay = 0\nrule r lay_to_food = 1",
       "\"lays_home_scent\":false,\"lays_food_scent\":true"}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Formicary *f = opened("world 200 200\nrule r pace = 1\nnest 20 20 4 rule=r");
    run(f, cases[i][0]);
    assert_contains(formicary_state(f), cases[i][1]);
  }
}
