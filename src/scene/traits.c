// A scent's half-life, diffusion and colour.
#include "scene/commands.h"

static const struct {
  const char *name;
  float least, most;
  int like; // the parameter that has its default
} TRAIT_INFO[TRAITS] = {{"half_life", 0.01f, 100000, PARAM_half_life},
                        {"diffusion", 0, 0.8f, PARAM_diffusion}};

ScentTraits standard_traits(int scent) {
  static const Pixel COLOURS[MAX_SCENTS] = {RGB(0xFF5533), RGB(0x3FA9F5), RGB(0xF5C542),
                                            RGB(0x7ED957), RGB(0xF06BC8), RGB(0x40E0D0),
                                            RGB(0xB48CFF), RGB(0xF0F0F0)};
  ScentTraits traits = {.colour = COLOURS[scent]};
  for (int i = 0; i < TRAITS; i++)
    traits.settings[i].value = PARAM_INFO[TRAIT_INFO[i].like].default_value;
  return traits;
}

static bool check_range(ScentTrait trait, float least, float most, Error *error) {
  if (least >= TRAIT_INFO[trait].least && most <= TRAIT_INFO[trait].most) return true;
  return fail_as(error, FORMICARY_RANGE, "a slider that gives a scent its %s must stay from %s",
                 TRAIT_INFO[trait].name, trait == TRAIT_HALF_LIFE ? "0.01 to 100000" : "0 to 0.8");
}

bool check_scents_follow(const RuleSet *rule_set, int param, float least, float most,
                         Error *error) {
  for (int i = 0; i < rule_set_count(rule_set, NAMED_SCENT); i++)
    for (ScentTrait trait = 0; trait < TRAITS; trait++)
      if (rule_set->scents[i].settings[trait].param == param + 1 &&
          !check_range(trait, least, most, error))
        return false;
  return true;
}

static bool read_setting(Reader *reader, ScentTrait trait, Setting *setting) {
  Words *words = reader->words;
  const RuleSet *rule_set = reader->scene->layout.rule_set;
  const int param = words_remain(words) ? param_find(rule_set, words->words[words->next]) : -1;
  *setting = (Setting){.param = param + 1};
  if (param < 0)
    return words_number(words, TRAIT_INFO[trait].name, TRAIT_INFO[trait].least,
                        TRAIT_INFO[trait].most, &setting->value) &&
           check_zero(reader, TRAIT_INFO[trait].name);
  words->next++;
  const ParamInfo info = rule_set_param(rule_set, param);
  return check_range(trait, info.least, info.most, words->error);
}

bool read_trait(Reader *reader, ScentTraits *traits) {
  Words *words = reader->words;
  int key;
  if (!words_choice(words, "property", "half_life|diffusion|colour", &key)) return false;
  if (!words_accept(words, "="))
    return fail_as(words->error, FORMICARY_MISSING, "an = and a value are missing");
  if (key == TRAITS) return read_colour(words, "the colour", &traits->colour);
  return read_setting(reader, (ScentTrait)key, &traits->settings[key]);
}
