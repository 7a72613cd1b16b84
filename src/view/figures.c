// Ants, fish and markers, as capsules. A figure faces along +x; its sizes are in world units.
#include "view/sheet.h"

static Vec2 place(const Pose *pose, Vec2 local) {
  return vec_along(pose->at, vec_turn(local, pose->heading), pose->scale);
}

static void limb(const Pose *pose, Pixel colour, Vec2 from, float from_radius, Vec2 to,
                 float to_radius) {
  draw_capsule(pose->frame, (Pen){colour, BLEND_ALPHA, pose->layer},
               (Capsule){place(pose, from), place(pose, to), from_radius * pose->scale,
                         to_radius * pose->scale, 0, 0});
}

static void along_spine(const Pose *pose, Pixel colour, float from, float from_radius, float to,
                        float to_radius) {
  limb(pose, colour, (Vec2){from, 0}, from_radius, (Vec2){to, 0}, to_radius);
}

static void shadow(const Pose *pose, float alpha, float from, float to, float radius) {
  Vec2 fall = vec_scale((Vec2){0.2f, 0.3f}, radius * pose->scale);
  draw_capsule(pose->frame, (Pen){with_alpha(0, alpha), BLEND_ALPHA, pose->layer},
               (Capsule){vec_add(place(pose, (Vec2){from, 0}), fall),
                         vec_add(place(pose, (Vec2){to, 0}), fall), radius * pose->scale,
                         0.8f * radius * pose->scale, 0, radius * pose->scale});
}

// A soft highlight, on the side of the light whichever way the figure faces.
static void shine(const Pose *pose, float x, float radius) {
  Vec2 at = vec_along(place(pose, (Vec2){x, 0}), (Vec2){-0.25f, -0.33f}, radius * pose->scale);
  draw_glow(pose->frame, (Pen){with_alpha(RGB(0xFFFFFF), 0.55f), BLEND_ALPHA, pose->layer}, at,
            0.7f * radius * pose->scale);
}

// Ants walk on alternate tripods: the front and hind leg of one side with the middle of the other.
static void draw_legs(const Pose *pose, Pixel colour) {
  static const Vec2 HIPS[] = {{0.75f, 0.2f}, {0.35f, 0.25f}, {0, 0.2f}};
  static const Vec2 KNEES[] = {{1.3f, 1}, {0.3f, 1.3f}, {-0.75f, 1.15f}};
  static const Vec2 FEET[] = {{2.1f, 1.6f}, {-0.1f, 2.35f}, {-2.1f, 2}};
  for (int side = -1; side <= 1; side += 2) {
    for (int leg = 0; leg < 3; leg++) {
      float swing = 0.55f * sin_turns(pose->phase) * (float)(leg == 1 ? -side : side);
      Vec2 knee = {KNEES[leg].x + swing / 2, KNEES[leg].y * (float)side};
      limb(pose, colour, (Vec2){HIPS[leg].x, HIPS[leg].y * (float)side}, 0.12f, knee, 0.1f);
      limb(pose, colour, knee, 0.09f, (Vec2){FEET[leg].x + swing, FEET[leg].y * (float)side},
           0.05f);
    }
    float sweep = 0.2f * sin_turns(pose->phase + 0.15f * (float)side);
    Vec2 elbow = {2.35f, 0.8f * (float)side};
    limb(pose, colour, (Vec2){2, 0.25f * (float)side}, 0.06f, elbow, 0.055f);
    limb(pose, colour, elbow, 0.055f, (Vec2){3.2f, (0.95f + sweep) * (float)side}, 0.07f);
  }
}

static void draw_ant(const Pose *pose) {
  const Theme *theme = pose->theme;
  bool laden = pose->kind & 1, close = pose->scale > 2.2f;
  Pixel body = mix_colours(theme->colonies[pose->colony].ant, theme->tint,
                           (float)(pose->kind >> 1) / TINT_STEPS);
  Pixel dark = brighten(body, 0.72f);
  shadow(pose, 0.2f + 0.3f * theme->glow, -1.7f, 1.6f, 1.15f);
  if (laden) {
    Pen glow = {with_alpha(theme->food, 0.3f), theme->glow > 0 ? BLEND_ADD : BLEND_ALPHA,
                pose->layer};
    draw_glow(pose->frame, glow, place(pose, (Vec2){0.9f, 0}), 2.7f * pose->scale);
  }
  if (pose->scale > 1.2f) draw_legs(pose, dark);
  along_spine(pose, dark, -0.9f, 0.2f, 1.4f, 0.22f);
  along_spine(pose, close ? dark : body, -2.25f, 0.55f, -1.5f, 0.82f);
  along_spine(pose, body, 0.05f, 0.32f, 0.7f, 0.44f);
  along_spine(pose, body, 1.7f, 0.58f, 2.05f, 0.4f);
  if (close) {
    along_spine(pose, body, -1.85f, 0.52f, -1.45f, 0.66f);
    shine(pose, -1.6f, 0.85f);
    shine(pose, 1.75f, 0.55f);
    for (int side = -1; side <= 1; side += 2) {
      Vec2 eye = {1.9f, 0.4f * (float)side};
      limb(pose, RGB(0x140C08), eye, 0.13f, eye, 0.13f);
    }
  }
  if (!laden) return;
  limb(pose, theme->food, (Vec2){2.75f, -0.25f}, 0.62f, (Vec2){2.75f, 0.3f}, 0.55f);
  if (close) shine(pose, 2.75f, 0.7f);
}

// Kinds 0 and 1 are koi, long and patched; 2 and 3 are clownfish, short and banded.
static void draw_fish(const Pose *pose) {
  static const Pixel SKINS[] = {RGB(0xF6F0E4), RGB(0xFFC24A), RGB(0xFF7A1C), RGB(0xF2541B)};
  static const Pixel MARKS[] = {RGB(0xE8401C), RGB(0xFFF4DC), RGB(0xFFFFFF), RGB(0xFFFFFF)};
  bool koi = pose->kind<2, close = pose->scale> 1.4f;
  Pixel skin = SKINS[pose->kind], mark = MARKS[pose->kind], fin = with_alpha(skin, 0.62f);
  float beat = sin_turns(pose->phase), length = koi ? 1 : 0.78f, girth = koi ? 1.35f : 1.5f;
  Vec2 nose = {5 * length, 0.1f * beat}, chest = {2.3f * length, 0},
       waist = {-0.8f * length, -0.25f * beat};
  Vec2 root = {-3.7f * length, 0.45f * beat};
  shadow(pose, 0.25f, -2, 3, 1.6f);
  for (int side = -1; side <= 1; side += 2) {
    float s = (float)side;
    limb(pose, fin, root, 0.3f, (Vec2){root.x - 1.9f, 1.35f * beat + 0.75f * s}, 0.62f);
    if (close)
      limb(pose, fin, (Vec2){chest.x, s}, 0.25f,
           (Vec2){chest.x - 1.1f, s * (2.2f + 0.25f * beat * s)}, 0.55f);
  }
  limb(pose, skin, waist, 0.8f * girth, root, 0.36f);
  limb(pose, skin, chest, girth, waist, 0.8f * girth);
  limb(pose, skin, nose, 0.65f, chest, girth);
  if (koi) {
    limb(pose, mark, (Vec2){3.9f, 0.1f}, 0.6f, (Vec2){2.9f, -0.15f}, 0.85f);
    limb(pose, mark, (Vec2){0.7f, 0.25f}, 0.85f, vec_add(waist, (Vec2){-0.7f, -0.1f}), 0.6f);
  }
  for (int band = 0; band < 2 && !koi; band++) {
    Vec2 at = band ? waist : chest, across = {0, band ? 0.75f : 1.05f};
    if (close) limb(pose, RGB(0x241410), vec_sub(at, across), 0.54f, vec_add(at, across), 0.54f);
    limb(pose, mark, vec_sub(at, across), 0.38f, vec_add(at, across), 0.38f);
  }
  for (int side = -1; side <= 1 && close; side += 2) {
    Vec2 eye = {nose.x - 0.5f, 0.6f * (float)side};
    limb(pose, RGB(0x101418), eye, 0.18f, eye, 0.18f);
  }
}

static void draw_marker(const Pose *pose) {
  Pixel colour = pose->theme->colonies[pose->kind / SCENT_KINDS].scent[pose->kind % SCENT_KINDS];
  float strength = pose->kind % SCENT_KINDS == SCENT_FOOD ? 0.9f : 0.6f;
  along_spine(pose, with_alpha(colour, strength * pose->phase), 0, 0.9f, 0, 0.9f);
}

const Figure ANT_FIGURE = {draw_ant, 3.5f, 2, 32, 4};
const Figure TINTED_ANT_FIGURE = {draw_ant, 3.5f, 2 * (TINT_STEPS + 1), 32, 4};
const Figure FISH_FIGURE = {draw_fish, 6.8f, 4, 32, 4};
const Figure MARKER_FIGURE = {draw_marker, 1, MAX_COLONIES *SCENT_KINDS, 1, 16};
