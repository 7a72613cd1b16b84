#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

bool memory_reserve(void *items, int *capacity, int count, size_t item_size, bool headroom) {
  if (count <= *capacity) return true;
  if (headroom && count < INT32_MAX / 2) count += count / 2 + 8;
  if ((size_t)count > SIZE_MAX / item_size) return false;
  char *memory;
  memcpy(&memory, items, sizeof memory);
  memory = realloc(memory, (size_t)count * item_size);
  if (!memory) return false;
  memset(memory + (size_t)*capacity * item_size, 0, (size_t)(count - *capacity) * item_size);
  memcpy(items, &memory, sizeof memory);
  *capacity = count;
  return true;
}

typedef struct ArenaBlock {
  struct ArenaBlock *older;
  size_t size, used;
  _Alignas(8) char bytes[];
} ArenaBlock;

enum { SMALLEST_BLOCK = 64 << 10 };

static bool add_block(Arena *arena, size_t size) {
  if (size < SMALLEST_BLOCK) size = SMALLEST_BLOCK;
  ArenaBlock *block = malloc(sizeof *block + size);
  if (!block) return false;
  *block = (ArenaBlock){.older = arena->blocks, .size = size};
  arena->blocks = block;
  return true;
}

void *arena_take(Arena *arena, size_t size) {
  size = (size + 15) & ~(size_t)15;
  bool fits = arena->blocks && arena->blocks->size - arena->blocks->used >= size;
  if (!fits && !add_block(arena, size)) return NULL;
  arena->blocks->used += size;
  return arena->blocks->bytes + arena->blocks->used - size;
}

void arena_reset(Arena *arena) {
  if (!arena->blocks) return;
  if (!arena->blocks->older) {
    arena->blocks->used = 0;
    return;
  }
  // The last frame needed several blocks: one that holds them all serves from now on.
  size_t used = 0;
  for (ArenaBlock *block = arena->blocks; block; block = block->older) used += block->used;
  arena_free(arena);
  add_block(arena, used + used / 8);
}

void arena_free(Arena *arena) {
  while (arena->blocks) {
    ArenaBlock *older = arena->blocks->older;
    free(arena->blocks);
    arena->blocks = older;
  }
}
