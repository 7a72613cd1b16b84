// The renderer's test card: every primitive and blend mode, and the fill rule magnified. It is laid
// out in world units on a grid of panels, so the camera pans and zooms over it.
#include "view/view.h"

enum { PANEL_WIDTH = 305, PANEL_HEIGHT = 222, GAP = 12, RULE_SIDE = 12 };

static const Pixel BLUE = RGB(0x56B4E9), ORANGE = RGB(0xE69F00), GREEN = RGB(0x10B888),
                   PINK = RGB(0xE080B0);

typedef struct {
  const Drawing *drawing;
  Frame *frame;
  Vec2 origin;
  float zoom, time;
} Panel;

static Vec2 at(const Panel *p, float x, float y) {
  return vec_along(p->origin, (Vec2){x, y}, p->zoom);
}
static Pen paint(Pixel colour) { return (Pen){colour, BLEND_ALPHA, LAYER_SCENT}; }
static void caption(const Panel *p, float x, float y, float height, const char *text) {
  draw_text(p->frame, paint(p->drawing->theme->ink), at(p, x, y), height * p->zoom, text);
}

static void rectangles_and_circles(const Panel *p) {
  draw_rect(p->frame, paint(BLUE), at(p, 24, 50), at(p, 134, 115));
  draw_rect_outline(p->frame, paint(BLUE), at(p, 24, 132), at(p, 134, 200), 4 * p->zoom);
  draw_circle(p->frame, paint(ORANGE), at(p, 190, 84), 35 * p->zoom);
  draw_circle_outline(p->frame, paint(ORANGE), at(p, 190, 166), 35 * p->zoom, 4 * p->zoom);
  draw_glow(p->frame, paint(PINK), at(p, 260, 125), 38 * p->zoom);
}

static void quads_and_triangles(const Panel *p) {
  for (int i = 0; i < 4; i++) {
    int sides = 3 + (i & 1);
    Vec2 corners[4], middle = at(p, 90 + 125 * (float)(i & 1), 85 + 85 * (float)(i >> 1));
    for (int n = 0; n < sides; n++)
      corners[n] =
          vec_along(middle, vec_of_turns(p->time / 16 + (float)n / (float)sides), 40 * p->zoom);
    if (i == 0) draw_triangle(p->frame, paint(GREEN), corners[0], corners[1], corners[2]);
    if (i == 1) draw_quad(p->frame, paint(PINK), corners);
    if (i > 1) draw_outline(p->frame, paint(i & 1 ? PINK : GREEN), corners, sides, 3 * p->zoom);
  }
}

static void lines(const Panel *p) {
  void (*const kinds[])(Frame *, Pen, Vec2, Vec2, float) = {draw_line, draw_ray, draw_segment};
  const Pixel colours[] = {BLUE, ORANGE, GREEN};
  for (int i = 0; i < 3; i++) {
    float y = 72 + 54 * (float)i, sway = 9 * sin_turns(p->time / 6);
    Vec2 a = at(p, 100, y + sway), b = at(p, 205, y - sway);
    kinds[i](p->frame, paint(colours[i]), a, b, (float)(1 + 2 * i) * p->zoom);
    draw_circle(p->frame, paint(p->drawing->theme->ink), a, 4 * p->zoom);
    draw_circle(p->frame, paint(p->drawing->theme->ink), b, 4 * p->zoom);
  }
}

static void sprites(const Panel *p) {
  for (int i = 0; i < 4; i++) {
    float size = (24 + 24 * (float)i) * p->zoom;
    draw_sprite(p->frame, paint(p->drawing->theme->food), &p->drawing->view->textures.seed,
                at(p, 32 + (28 + 14 * (float)i) * (float)i, 125), (Vec2){size, size},
                vec_of_turns(p->time / 8 + (float)i / 7));
  }
}

static void strips(const Panel *p) {
  Vertex strip[32];
  for (int i = 0; i < COUNT_OF(strip); i++) {
    Vec2 uv = {(float)(i >> 1) / 15, (float)(i & 1)};
    strip[i] =
        (Vertex){at(p, 20 + 265 * uv.x, 55 + 140 * uv.y + 12 * sin_turns(uv.x + p->time / 5)), uv,
                 mix_colours(BLUE, ORANGE, uv.x)};
  }
  draw_strip(p->frame, paint(BLUE), &p->drawing->view->textures.hexagons, strip, COUNT_OF(strip));
}

static void text(const Panel *p) {
  caption(p, 14, 44, 54, "Formicary");
  caption(p, 16, 110, 19, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  caption(p, 16, 138, 19, "abcdefghijklmnopqrstuvwxyz");
  caption(p, 16, 166, 19, "0123456789 +-*/=()[]{}#%&?");
}

static void blend(const Panel *p, Blend mode) {
  const Pixel colours[] = {RGB(0xFF3020), RGB(0x20E040), RGB(0x3060FF)};
  for (int i = 0; i < 3; i++)
    draw_circle(p->frame, (Pen){with_alpha(colours[i], 0.6f), mode, LAYER_SCENT},
                vec_along(at(p, 152, 128), vec_of_turns(p->time / 20 + (float)i / 3), 30 * p->zoom),
                52 * p->zoom);
}
static void blend_opaque(const Panel *p) { blend(p, BLEND_OPAQUE); }
static void blend_alpha(const Panel *p) { blend(p, BLEND_ALPHA); }
static void blend_add(const Panel *p) { blend(p, BLEND_ADD); }
static void blend_linear(const Panel *p) { blend(p, BLEND_LINEAR); }

// Four triangles whose edges run through the middles of pixels are really rendered, twelve pixels
// across, and each pixel is shown as a square.
static void fill_rule(const Panel *p) {
  const Vec2 corners[] = {{1.5f, 1.5f}, {10.5f, 1.5f}, {10.5f, 10.5f}, {1.5f, 10.5f}},
             middle = {5.5f, 5.5f};
  const Pixel colours[] = {BLUE, ORANGE, GREEN, PINK};
  Pixel pixels[RULE_SIDE * RULE_SIDE + MAX_LANES] = {0};
  Frame small = {.simd = p->frame->simd};
  frame_begin(&small, RULE_SIDE, RULE_SIDE);
  for (int i = 0; i < 4; i++)
    draw_triangle(&small, paint(colours[i]), middle, corners[i], corners[(i + 1) % 4]);
  frame_prepare(&small, p->drawing->pool);
  frame_render(&small, &(Image){.pixels = pixels, .width = RULE_SIDE, .height = RULE_SIDE},
               p->drawing->pool);
  frame_free(&small);
  Panel grid = {.origin = at(p, 64, 38), .zoom = 14.6f * p->zoom};
  Pixel ink = p->drawing->theme->ink;
  for (int y = 0; y < RULE_SIDE; y++)
    for (int x = 0; x < RULE_SIDE; x++) {
      Pixel pixel = pixels[y * RULE_SIDE + x];
      draw_rect(p->frame, paint(with_alpha(pixel ? pixel : ink, pixel ? 0.8f : 0.08f)),
                at(&grid, (float)x + 0.04f, (float)y + 0.04f),
                at(&grid, (float)x + 0.96f, (float)y + 0.96f));
      draw_circle(p->frame, paint(ink), at(&grid, (float)x + 0.5f, (float)y + 0.5f), p->zoom);
    }
  for (int i = 0; i < 4; i++) {
    Vec2 edges[] = {at(&grid, middle.x, middle.y), at(&grid, corners[i].x, corners[i].y),
                    at(&grid, corners[(i + 1) % 4].x, corners[(i + 1) % 4].y)};
    draw_outline(p->frame, paint(ink), edges, 3, p->zoom);
  }
}

static void entities(const Panel *p) {
  for (int i = 0; i < 6; i++) {
    Vec2 way = vec_of_turns(p->time / 12 + (float)i / 6),
         centre = vec_along(at(p, 152, 128), way, (38 + 12 * sin_turns(p->time / 4)) * p->zoom);
    draw_glow(p->frame, paint(i & 1 ? BLUE : PINK), centre, 44 * p->zoom);
    draw_sprite(p->frame, paint(ORANGE), &p->drawing->view->textures.seed, centre,
                (Vec2){54 * p->zoom, 54 * p->zoom}, way);
    draw_glow(p->frame, (Pen){RGB(0x808080), BLEND_ADD, LAYER_SCENT}, centre, 14 * p->zoom);
  }
}

void view_draw_exhibit(const Drawing *drawing) {
  static const struct {
    const char *title;
    void (*draw)(const Panel *);
  } PANELS[] = {{"Rectangles, circles", rectangles_and_circles},
                {"Triangles, quads", quads_and_triangles},
                {"Line, ray, segment", lines},
                {"Sprites", sprites},
                {"Textured strip", strips},
                {"Text", text},
                {"Top-left fill rule", fill_rule},
                {"Glow, sprite, glow", entities},
                {"Opaque", blend_opaque},
                {"Alpha", blend_alpha},
                {"Additive", blend_add},
                {"Alpha in linear light", blend_linear}};
  Frame *frame = drawing->frame;
  const Theme *theme = drawing->theme;
  draw_rect(frame, (Pen){theme->paper, BLEND_OPAQUE, LAYER_GROUND}, (Vec2){0, 0},
            vec_scale(camera_middle(drawing->camera), 2));
  for (int i = 0; i < COUNT_OF(PANELS); i++) {
    int col = i % 4, row = i / 4;
    Vec2 corner = {(float)(GAP + col * (PANEL_WIDTH + GAP)),
                   (float)(GAP + row * (PANEL_HEIGHT + GAP))};
    Panel panel = {drawing, frame, to_screen(drawing->camera, corner), drawing->camera->zoom,
                   (float)(drawing->world->tick % 14400) / TICKS_PER_SECOND};
    Vec2 ends[] = {panel.origin, at(&panel, PANEL_WIDTH, PANEL_HEIGHT)};
    frame->clip = box_around(ends, 2, 0);
    draw_rect(frame, paint(with_alpha(theme->ink, 0.06f)), ends[0], ends[1]);
    caption(&panel, 12, 10, 19, PANELS[i].title);
    PANELS[i].draw(&panel);
  }
  frame->clip = frame_box(frame);
}
