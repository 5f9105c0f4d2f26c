#include "firmata.h"

#include <Arduino.h>

#include "link.h"
#include "pin.h"

namespace {

enum : uint8_t {
  PORT_LEVELS = 0x90,
  REPORT_ANALOG = 0xC0,
  REPORT_PORT = 0xD0,
  ANALOG_LEVEL = 0xE0,
  SET_MODE = 0xF4,
  WRITE_PIN = 0xF5,
  VERSION = 0xF9,
  SYSTEM_RESET = 0xFF,
};
enum : uint8_t { ANALOG_MAP_QUERY = 0x69, CAPABILITY_QUERY = 0x6B, FIRMWARE = 0x79 };
enum : uint8_t { MODE_INPUT = 0x00, MODE_OUTPUT = 0x01, MODE_PULL_UP = 0x0B };

const char NAME[] = "BreadboardArcade";
const uint8_t MINOR_VERSION = 0;
const uint8_t END_OF_PIN = 0x7F;
const uint8_t PORT_COUNT = (NUM_DIGITAL_PINS + 7) / 8;

struct Port {
  uint8_t inputs;
  uint8_t outputs;
  uint8_t reported;
  bool reporting;
};

Port ports[PORT_COUNT];
bool locked = false;

void send(uint8_t byte) { Serial.write(byte); }

void sendPair(uint8_t value) {
  send(value & 0x7F);
  send(value >> 7);
}

void sendVersion() {
  send(VERSION);
  send(2);
  send(5);
}

void sendFirmware() {
  send(firmata::START_SYSEX);
  send(FIRMWARE);
  send(link::PROTOCOL_VERSION);
  send(MINOR_VERSION);
  for (const char* letter = NAME; *letter; letter++) sendPair(*letter);
  send(firmata::END_SYSEX);
}

void sendCapabilities(uint8_t pin) {
  const uint8_t modes[] = {MODE_INPUT, 1, MODE_PULL_UP, 1, MODE_OUTPUT, 1};
  if (isUsablePin(pin)) Serial.write(modes, sizeof modes);
  send(END_OF_PIN);
}

void sendAnalogChannel(uint8_t pin) { send(pin >= A0 ? pin - A0 : END_OF_PIN); }

void sendForEachPin(uint8_t query, void (*sendPin)(uint8_t)) {
  send(firmata::START_SYSEX);
  send(query + 1);
  for (uint8_t pin = 0; pin < NUM_DIGITAL_PINS; pin++) sendPin(pin);
  send(firmata::END_SYSEX);
}

void report(uint8_t port, bool evenIfUnchanged) {
  uint8_t levels = 0;
  for (uint8_t bit = 0; bit < 8; bit++) {
    if (bitRead(ports[port].inputs, bit) && digitalRead(port * 8 + bit)) bitSet(levels, bit);
  }
  if (levels == ports[port].reported && !evenIfUnchanged) return;
  ports[port].reported = levels;
  send(PORT_LEVELS + port);
  sendPair(levels);
}

void setMode(uint8_t pin, uint8_t mode) {
  if (!isUsablePin(pin)) return;
  if (mode != MODE_INPUT && mode != MODE_OUTPUT && mode != MODE_PULL_UP) return;
  const bool output = mode == MODE_OUTPUT;
  bitWrite(ports[pin / 8].outputs, pin % 8, output);
  bitWrite(ports[pin / 8].inputs, pin % 8, !output);
  if (output) {
    Pin(pin).makeOutput(false);
  } else {
    Pin(pin).makeInput(mode == MODE_PULL_UP);
  }
}

void writePin(uint8_t pin, bool high) {
  if (!isUsablePin(pin)) return;
  const Port& port = ports[pin / 8];
  // johnny-five asks for a pull-up by writing a 1 to an input, and later echoes what it has read.
  if (bitRead(port.outputs, pin % 8) || (high && bitRead(port.inputs, pin % 8))) {
    Pin(pin).write(high);
  }
}

void forgetPins() {
  memset(ports, 0, sizeof ports);
  releaseAllPins();
}

}  // namespace

uint8_t firmata::dataBytesOf(uint8_t command) {
  const uint8_t kind = command & 0xF0;
  if (kind == REPORT_ANALOG || kind == REPORT_PORT) return 1;
  if (kind == PORT_LEVELS || kind == ANALOG_LEVEL) return 2;
  return command == SET_MODE || command == WRITE_PIN ? 2 : 0;
}

void firmata::announce() {
  sendVersion();
  sendFirmware();
}

void firmata::onCommand(uint8_t command, const uint8_t* data) {
  if (command == VERSION) sendVersion();
  if (locked) return;
  if (command == SYSTEM_RESET) forgetPins();
  if (command == SET_MODE) setMode(data[0], data[1]);
  if (command == WRITE_PIN) writePin(data[0], data[1]);

  const uint8_t port = command & 0x0F;
  if (port >= PORT_COUNT) return;
  if (command == PORT_LEVELS + port) {
    const uint8_t levels = link::numberAt(data, 2);
    for (uint8_t bit = 0; bit < 8; bit++) writePin(port * 8 + bit, bitRead(levels, bit));
  }
  if (command == REPORT_PORT + port) {
    ports[port].reporting = data[0];
    if (data[0]) report(port, true);
  }
}

void firmata::onSysex(uint8_t id) {
  if (id == FIRMWARE) sendFirmware();
  if (id == CAPABILITY_QUERY) sendForEachPin(id, sendCapabilities);
  if (id == ANALOG_MAP_QUERY) sendForEachPin(id, sendAnalogChannel);
}

void firmata::run() {
  if (locked) return;
  for (uint8_t port = 0; port < PORT_COUNT; port++) {
    if (ports[port].reporting) report(port, false);
  }
}

void firmata::lock() { locked = true; }
