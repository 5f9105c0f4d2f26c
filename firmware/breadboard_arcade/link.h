// The serial line: splits it into Firmata messages, and checks and frames our own.
#pragma once

#include <stdint.h>

namespace link {

const uint8_t PROTOCOL_VERSION = 1;

void start();
// Hands each whole message to `firmata` or, if it is ours and sound, to `cabinet`.
void receive();

// One of our messages to the host. It is sent as it is built, and closed when it goes out of scope.
class Message {
 public:
  explicit Message(uint8_t type);
  ~Message();
  // Seven bits to a byte, lowest first.
  Message& add(uint32_t value, uint8_t byteCount = 1);

 private:
  uint16_t crc_;
};

uint16_t crcOf(const uint8_t* bytes, uint8_t count);
uint32_t numberAt(const uint8_t* bytes, uint8_t byteCount);

}  // namespace link
