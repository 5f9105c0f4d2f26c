// Stamped events for the host. Each is sent twice, so that one spoilt by noise is not lost.
#pragma once

#include <stdint.h>

namespace events {

enum Type : uint8_t { PRESS = 0x42, KEY = 0x43, LIT = 0x44 };

void send(Type type, uint8_t value, uint32_t boardUs);
// Sends the latest event again, if that has not been done yet.
void repeat();
void forget();

}  // namespace events
