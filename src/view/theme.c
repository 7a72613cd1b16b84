#include "view/theme.h"

#include <stddef.h>
#include <string.h>

static const Theme DARK = {.soil = RGB(0x1E1713),
                           .moss = RGB(0x191C14),
                           .mud = RGB(0x33231A),
                           .rock = RGB(0x3D414B),
                           .shallows = RGB(0x17708A),
                           .deep = RGB(0x03142B),
                           .mound = RGB(0x8A6340),
                           .food = RGB(0xA6DC4F),
                           .rich_food = RGB(0xFFC93C),
                           .laden = RGB(0xD2FF7A),
                           .dense = RGB(0xFFFBEF),
                           .ink = RGB(0xF4EFE6),
                           .paper = RGB(0x14110F),
                           .accent = RGB(0xFFC857),
                           .sky = RGB(0x16283F),
                           .glow = 1,
                           .colonies = {{{RGB(0x8A46F0), RGB(0x12E0C0)}, RGB(0xF09A48)},
                                        {{RGB(0xD8303C), RGB(0xFFA62E)}, RGB(0xFF5F6A)},
                                        {{RGB(0xB02890), RGB(0xFF8CD8)}, RGB(0xFFC8EC)},
                                        {{RGB(0x2E9A3A), RGB(0xE8F04A)}, RGB(0xE2F0B0)}}};

static const Theme LIGHT = {.soil = RGB(0xE2D5B8),
                            .moss = RGB(0xDAD5B2),
                            .mud = RGB(0xB4966E),
                            .rock = RGB(0x9EA0A4),
                            .shallows = RGB(0x6CC6D6),
                            .deep = RGB(0x12568A),
                            .mound = RGB(0xC79A66),
                            .food = RGB(0x5CA828),
                            .rich_food = RGB(0xE89A0C),
                            .laden = RGB(0x2F7A12),
                            .dense = RGB(0x140C08),
                            .ink = RGB(0x201A15),
                            .paper = RGB(0xFAF6EE),
                            .accent = RGB(0xB8480A),
                            .sky = RGB(0x8EC5E8),
                            .glow = 0,
                            .colonies = {{{RGB(0x8F55E0), RGB(0x00A896)}, RGB(0x4A2412)},
                                         {{RGB(0xD8445A), RGB(0xF08A00)}, RGB(0x8E1A12)},
                                         {{RGB(0xA03CA0), RGB(0xF050A8)}, RGB(0x5E1448)},
                                         {{RGB(0x4A9A4A), RGB(0xB8B400)}, RGB(0x1E3C14)}}};

// Without red and green, colours differ only in lightness and from blue to yellow, so these are
// spread over both. A lone colony's scents are the blue and orange of Okabe and Ito (2008).
static const Pixel SAFE_SCENTS[MAX_COLONIES][SCENT_KINDS] = {{RGB(0x0072B2), RGB(0xE69F00)},
                                                             {RGB(0x6A4034), RGB(0xA83208)},
                                                             {RGB(0x4A6A78), RGB(0x56B4E9)},
                                                             {RGB(0x3A2A90), RGB(0x4A40F0)}};
// On dark ground, and on light.
static const Pixel SAFE_ANTS[2][MAX_COLONIES] = {
    {RGB(0xF4EFE6), RGB(0xE0601A), RGB(0x6CC0F0), RGB(0x6A5CFF)},
    {RGB(0x201A15), RGB(0x802400), RGB(0x2A7CB0), RGB(0x2A1ED0)}};

Theme theme_of(bool light, bool safe) {
  Theme theme = light ? LIGHT : DARK;
  if (!safe) return theme;
  theme.food = theme.laden = light ? RGB(0x9C8A00) : RGB(0xF0E442);
  theme.rich_food = light ? RGB(0xFFD21E) : RGB(0xFFFFFF);
  for (int i = 0; i < MAX_COLONIES; i++) {
    memcpy(theme.colonies[i].scent, SAFE_SCENTS[i], sizeof SAFE_SCENTS[i]);
    theme.colonies[i].ant = SAFE_ANTS[light][i];
  }
  return theme;
}

// What scent_tone_rows gives for two scents at full strength, laid over the soil.
Pixel theme_both_scents(const Theme *theme, int colony) {
  const Pixel *scents = theme->colonies[colony].scent;
  const float strength = 0.9f / (1 - 0.25f * theme->glow);
  const float soil_left = 1 - strength * (1 - 0.6f * theme->glow);
  const float sum = strength + soil_left;
  const Pixel both = mix_colours(scents[SCENT_HOME], scents[SCENT_FOOD], 0.5f);
  return brighten(mix_colours(both, theme->soil, soil_left / sum), sum);
}

#define AS_OFFSET(name, field) offsetof(Theme, field),
static const size_t OFFSETS[THEME_COLOURS] = {PICTURE_COLOURS(AS_OFFSET)};

Pixel *theme_colour(Theme *theme, int index) { return (Pixel *)((char *)theme + OFFSETS[index]); }
