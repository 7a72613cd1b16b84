#include "core/run/stocks.h"

// A pile that is called "left" must not be taken for the total.
const char *stock_column(const char *name) { return strcmp(name, "left") ? name : "pile_left"; }

// The pieces of a group mostly follow each other, so the search runs backward.
Stock *stocks_find(Stocks *stocks, const Roster *roster, const Member *food) {
  for (int i = stocks->count - 1; i >= 0; i--) {
    const Member *first = &roster->members[stocks->items[i].first_member];
    if (first == food || (food->naming != NAMED_BY_NUMBER && first->naming == food->naming &&
                          !strcmp(first->name, food->name)))
      return &stocks->items[i];
  }
  return NULL;
}

static bool is_taken(const Stocks *stocks, const char *name) {
  const char *column = stock_column(name);
  for (int i = 0; i < stocks->count; i++)
    if (!strcmp(stock_column(stocks->items[i].name), column)) return true;
  return false;
}

// A name belongs to the first stock to have it. The next gets "-2" after it, and so on.
static void choose_name(const Stocks *stocks, const Member *food, char name[NAME_SIZE]) {
  if (food->naming == NAMED_BY_NUMBER)
    format_into(name, NAME_SIZE, "%d", food->number + 1);
  else
    memcpy(name, food->name, NAME_SIZE);
  int length = min_int((int)strlen(name), NAME_SIZE - 8);
  while ((name[length] & 0xC0) == 0x80) length--; // do not cut a UTF-8 character in two
  for (int n = 2; is_taken(stocks, name); n++)
    format_into(name + length, (size_t)(NAME_SIZE - length), "-%d", n);
}

// Returns whether there was room for all.
static bool list(Stocks *stocks, const Roster *roster, bool with_absent) {
  stocks->count = 0;
  for (int i = 0; i < roster->count; i++) {
    const Member *food = &roster->members[i];
    if (food->kind != MEMBER_FOOD || !(food->present || with_absent)) continue;
    Stock *stock = stocks_find(stocks, roster, food);
    if (!stock) {
      if (stocks->count == MAX_STOCKS) return false;
      stock = &stocks->items[stocks->count];
      *stock = (Stock){.first_member = i};
      choose_name(stocks, food, stock->name);
      stocks->count++;
    }
    stock->present |= food->present;
  }
  return true;
}

void stocks_list(Stocks *stocks, const Roster *roster) {
  if (!list(stocks, roster, true)) list(stocks, roster, false);
}

static void add_left(Stock *stock, const Food *all, uint32_t id) {
  for (int i = food_find(all, id); i < all->count && all->piles[i].id == id; i++) {
    int32_t left = all->piles[i].left;
    stock->left = stock->left == ENDLESS || left == ENDLESS ? ENDLESS : stock->left + left;
  }
}

void stocks_count(Stocks *stocks, const World *world) {
  const Roster *roster = &world->roster;
  stocks_list(stocks, roster);
  for (int i = 0; i < roster->count; i++) {
    const Member *food = &roster->members[i];
    Stock *stock = food->kind == MEMBER_FOOD ? stocks_find(stocks, roster, food) : NULL;
    if (!stock) continue;
    stock->present |= food->present;
    stock->taken += member_count(world, food);
    if (food->present) add_left(stock, &world->food, food->id);
  }
}
