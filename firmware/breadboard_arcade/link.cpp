#include "link.h"

#include <Arduino.h>
#include <util/crc16.h>

#include "cabinet.h"
#include "firmata.h"

namespace {

const uint32_t BAUD = 57600;
const uint8_t OUR_SYSEX_ID = 0x0A;
const uint16_t CRC_START = 0xFFFF;
const uint8_t HEADER_BYTES = 3;  // Id, version and type.
const uint8_t CRC_BYTES = 3;
const uint8_t NO_COMMAND = 0;

uint8_t command = NO_COMMAND;
uint8_t data[96];
uint8_t length = 0;

void endSysex() {
  if (length == 0) return;
  if (data[0] != OUR_SYSEX_ID) return firmata::onSysex(data[0]);
  if (length < HEADER_BYTES + CRC_BYTES || data[1] != link::PROTOCOL_VERSION) return;

  const uint8_t crcAt = length - CRC_BYTES;
  if (link::crcOf(data, crcAt) != link::numberAt(data + crcAt, CRC_BYTES)) return;
  cabinet::onMessage(data[2], data + HEADER_BYTES, crcAt - HEADER_BYTES);
}

void take(uint8_t byte) {
  if (byte & 0x80) {
    // Any command byte ends what came before, so noise cannot swallow the next message.
    if (byte == firmata::END_SYSEX && command == firmata::START_SYSEX) endSysex();
    command = byte;
    length = 0;
  } else if (length < sizeof data) {
    data[length++] = byte;
  } else {
    command = NO_COMMAND;
  }
  if (command == NO_COMMAND || command == firmata::START_SYSEX) return;
  if (length < firmata::dataBytesOf(command)) return;
  firmata::onCommand(command, data);
  command = NO_COMMAND;
}

}  // namespace

void link::start() { Serial.begin(BAUD); }

void link::receive() {
  // Only what is here already, so that a flood cannot keep the loop from its safety checks.
  for (int count = Serial.available(); count > 0; count--) take(Serial.read());
}

uint16_t link::crcOf(const uint8_t* bytes, uint8_t count) {
  uint16_t crc = CRC_START;
  while (count-- > 0) crc = _crc_xmodem_update(crc, *bytes++);
  return crc;
}

uint32_t link::numberAt(const uint8_t* bytes, uint8_t byteCount) {
  uint32_t value = 0;
  while (byteCount-- > 0) value = value << 7 | bytes[byteCount];
  return value;
}

link::Message::Message(uint8_t type) : crc_(CRC_START) {
  Serial.write(firmata::START_SYSEX);
  add(OUR_SYSEX_ID).add(PROTOCOL_VERSION).add(type);
}

link::Message::~Message() {
  add(crc_, CRC_BYTES);
  Serial.write(firmata::END_SYSEX);
}

link::Message& link::Message::add(uint32_t value, uint8_t byteCount) {
  for (; byteCount > 0; byteCount--, value >>= 7) {
    const uint8_t byte = value & 0x7F;
    crc_ = _crc_xmodem_update(crc_, byte);
    Serial.write(byte);
  }
  return *this;
}
