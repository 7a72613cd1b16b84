// The food of a world as a person counts it: one stock for each food entity, or group of them.
#pragma once

#include "sim/world.h"

enum { MAX_STOCKS = FORMICARY_MAX_PILES };

typedef struct {
  char name[NAME_SIZE];
  int64_t left, taken; // `left` is ENDLESS if any of it is
} Stock;

typedef struct {
  Stock items[MAX_STOCKS];
  int count;
} Stocks;

// The first MAX_STOCKS of them, in the layout's order.
void stocks_count(Stocks *stocks, const World *world);
// What the stock is called that a food entity is part of. `number` counts the food entities.
void stock_name(const Entity *food, int number, char name[NAME_SIZE]);
// Adds a food entity's piles to a stock.
void stock_add(Stock *stock, const World *world, const Entity *food);
