// The bytes of a resume point. They pass between engines of one release and are never stored, so
// they are structs as they lie in memory. Each function writes its value into a new packet or reads
// it from an old one, so that the two directions cannot disagree.
#pragma once

#include "core/run/run.h"

typedef struct {
  char *bytes;
  int size, capacity;
  int position; // of the next byte to read
  bool reading;
  bool failed;      // memory was refused; nothing more is carried
  Scene last_scene; // scenes that follow each other mostly share their parts, and so do here
} Packet;

#define PACKET_CARRY(packet, value) packet_carry(packet, &(value), sizeof(value))
void packet_carry(Packet *packet, void *value, size_t size);
// It may be NULL.
void packet_carry_string(Packet *packet, char **string);
void packet_carry_script(Packet *packet, Script *script);
// A run that is read must be all zeros, and can be freed even if the packet has failed. Without its
// world, it is read at its start with a destination.
void packet_carry_run(Packet *packet, Run *run, bool with_world);

// Ends a packet that is written with a digest of it, which packet_open checks.
void packet_seal(Packet *packet);
bool packet_open(Packet *packet, const uint8_t *bytes, size_t size, Error *error);
// Frees all but the bytes.
void packet_close(Packet *packet);
