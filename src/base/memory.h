// Growing arrays and a per-frame arena. Running out of memory is a result, never an abort.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Makes room for `count` items, keeping those there and zeroing new ones. On failure returns false
// and changes nothing. RESERVE grows with headroom, RESERVE_EXACTLY without.
#define RESERVE(items, capacity, count)                                                            \
  memory_reserve(&(items), &(capacity), count, sizeof *(items), true)
#define RESERVE_EXACTLY(items, capacity, count)                                                    \
  memory_reserve(&(items), &(capacity), count, sizeof *(items), false)
bool memory_reserve(void *items, int *capacity, int count, size_t item_size, bool headroom);

// Hands out memory that lives until the next reset. Once it has seen its largest frame it
// allocates nothing. All zeros is an empty arena.
typedef struct {
  struct ArenaBlock *blocks;
} Arena;

// Not zeroed; NULL when memory is refused.
void *arena_take(Arena *arena, size_t size);
void arena_reset(Arena *arena);
void arena_free(Arena *arena);
