// A stroke font. A glyph is pen strokes through points of a grid 5 wide and 9 tall: two digits a
// point, x then y, and a space lifts the pen. Capitals span rows 0 to 6, small letters 2 to 6.
#include "base/text.h"
#include "render/draw.h"

static const float ADVANCE = 0.54f, COLUMN = 0.09f, ROW = 0.098f, TOP = 0.14f, WEIGHT = 0.085f;

// From the space to the tilde, and last the box for everything else.
// clang-format off
static const char *const GLYPHS[] = {
  "", "2024 2626", "1012 3032", "1016 3036 0242 0444", "4111021333443505 2026",
  "0640 0010110100 3545463635", "46121120313204051626 2644", "2022", "30121436", "10323416",
  "2125 0244 4204", "2125 0343", "252617", "0343", "2626", "0640",
  "103041453616050110 1432", "112026 0646", "01103041420646", "01103041423313 334445361605", "300444 3236",
  "400002324345361605", "30100105163645443303", "004016", "103041423313020110 1304051636454433",
  "16364541301001021343", "2222 2626", "2222 252617", "410345", "0242 0444", "014305",
  "01103041422324 2626", "36160501103041442422 2242",
  "062046 1434", "06003041423303 3344453606", "4130100105163645", "00304145360600", "40000646 0333",
  "400006 0333", "41301001051636454323", "0006 4046 0343", "1030 2026 1636", "204045361605",
  "0006 4004 1346", "000646", "0600234046", "06004640", "103041453616050110",
  "06003041423303", "103041453616050110 2447", "06003041423303 2346", "413010010213334445361605", "0040 2026",
  "000516364540", "002640", "0016233640", "0046 4006", "002340 2326", "00400646",
  "30101636", "0046", "10303616", "022042", "0747", "1021",
  "12324346 441405163645", "0006 03123243453606", "4332120305163645", "4046 43321203051646", "04444332120305163646",
  "4130201116 0232", "4247381807 43321203051646", "0006 0312324346", "122226 0646 2020", "123237281807 3030",
  "0006 4205 1446", "102026 0646", "0602122326 23324346", "0206 0312324346", "123243453616050312",
  "0208 03123243453606", "4248 43321203051646", "0206 04223243", "4212031434453606", "1015263645 0232",
  "0205163645 4246", "022642", "0216243642", "0246 4206", "0226 42261808", "02420646",
  "30212213242536", "2027", "10212233242516", "04133443", "0141460601"};
// clang-format on
_Static_assert(COUNT_OF(GLYPHS) == '~' - ' ' + 2,
               "one glyph for each printable character, and the box");

static Vec2 grid_point(const char *digits, Vec2 at, float height) {
  return vec_along(
      at, (Vec2){(float)(digits[0] - '0' + 1) * COLUMN, TOP + (float)(digits[1] - '0') * ROW},
      height);
}

void draw_text(Frame *frame, Pen pen, Vec2 at, float height, const char *text) {
  if (at.y > (float)frame->clip.y1 || at.y + height < (float)frame->clip.y0) return;
  float radius = WEIGHT * height / 2;
  for (const char *end = text + strlen(text); text < end && at.x < (float)frame->clip.x1;
       at.x += ADVANCE * height) {
    unsigned code = utf8_next(&text, end);
    const char *glyph = GLYPHS[code >= ' ' && code <= '~' ? code - ' ' : COUNT_OF(GLYPHS) - 1];
    for (; glyph[0] && glyph[2]; glyph += glyph[2] == ' ' ? 3 : 2) {
      if (glyph[2] == ' ') continue;
      Vec2 from = grid_point(glyph, at, height), to = grid_point(glyph + 2, at, height);
      float stroke = vec_distance(from, to) > 0 ? radius : 1.5f * radius;
      draw_capsule(frame, pen, (Capsule){from, to, stroke, stroke, 0, 0});
    }
  }
}

float text_width(const char *text, int bytes, float height) {
  int characters = 0;
  for (const char *end = text + bytes; text < end; characters++) utf8_next(&text, end);
  return (float)characters * ADVANCE * height;
}
