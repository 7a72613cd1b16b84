#include "core/run/stocks.h"

void stock_name(const Entity *food, int number, char name[NAME_SIZE]) {
  if (food->group[0] || food->name[0])
    memcpy(name, food->group[0] ? food->group : food->name, NAME_SIZE);
  else
    format_into(name, NAME_SIZE, "%d", number);
}

void stock_add(Stock *stock, const World *world, const Entity *food) {
  const Food *all = &world->food;
  for (int i = food_find(all, food->id); i < all->count && all->piles[i].id == food->id; i++) {
    const Pile *pile = &all->piles[i];
    stock->left =
        stock->left == ENDLESS || pile->left == ENDLESS ? ENDLESS : stock->left + pile->left;
    stock->taken += pile->taken;
  }
}

// The pieces of a group mostly follow each other, so the search runs backward.
static Stock *find_or_add(Stocks *stocks, const char name[NAME_SIZE]) {
  for (int i = stocks->count - 1; i >= 0; i--)
    if (!strcmp(stocks->items[i].name, name)) return &stocks->items[i];
  if (stocks->count == MAX_STOCKS) return NULL;
  Stock *stock = &stocks->items[stocks->count++];
  *stock = (Stock){0};
  memcpy(stock->name, name, NAME_SIZE);
  return stock;
}

void stocks_count(Stocks *stocks, const World *world) {
  stocks->count = 0;
  int number = 0;
  EACH_ENTITY(entity, &world->layout) {
    number += entity_is_food(entity);
    if (!entity_is_food(entity) || entity->hidden) continue;
    char name[NAME_SIZE] = "";
    stock_name(entity, number, name);
    Stock *stock = find_or_add(stocks, name);
    if (stock) stock_add(stock, world, entity);
  }
}
