// The food of a world as a person counts it: one stock for each food entity, or group of them.
#pragma once

#include "sim/world.h"

enum { MAX_STOCKS = FORMICARY_MAX_PILES };

typedef struct {
  char name[NAME_SIZE]; // no other stock has it
  int first_member;     // its place in the roster
  bool present;         // whether any of it is in the world
  int64_t left, taken;  // `left` is ENDLESS if any of it is
} Stock;

typedef struct {
  Stock items[MAX_STOCKS];
  int count;
} Stocks;

// The first MAX_STOCKS that a roster has had, or has now if those are too many, with no amounts.
void stocks_list(Stocks *stocks, const Roster *roster);
// The same with the amounts. A stock that is not present has nothing left.
void stocks_count(Stocks *stocks, const World *world);
// The stock that a food member is part of, or NULL if it is not among these.
Stock *stocks_find(Stocks *stocks, const Roster *roster, const Member *food);
// What a stock's column of morsels left has after "food_".
const char *stock_column(const char *name);
