#include "events.h"

#include "link.h"

namespace {

struct {
  uint8_t type;
  uint8_t serial;
  uint8_t value;
  uint32_t boardUs;
  bool repeatDue;
} latest;

void sendLatest() {
  link::Message(latest.type).add(latest.serial).add(latest.value).add(latest.boardUs, 5);
}

}  // namespace

void events::send(Type type, uint8_t value, uint32_t boardUs) {
  latest = {type, static_cast<uint8_t>(latest.serial + 1), value, boardUs, true};
  sendLatest();
}

void events::repeat() {
  if (latest.repeatDue) sendLatest();
  forget();
}

void events::forget() { latest.repeatDue = false; }
