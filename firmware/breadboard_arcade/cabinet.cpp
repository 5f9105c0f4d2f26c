#include "cabinet.h"

#include "bus.h"
#include "buttons.h"
#include "buzzer.h"
#include "events.h"
#include "expanders.h"
#include "firmata.h"
#include "keypad.h"
#include "lcd.h"
#include "leds.h"
#include "link.h"
#include "motors.h"
#include "probe.h"
#include "switches.h"

namespace {

enum FromHost : uint8_t { POLL = 0x01, WIRING, LEDS, MOLE, TONE, MOTOR, TEXT, PROBE };
enum ToHost : uint8_t { STATUS = 0x41, SWITCHES = 0x45 };

// The host polls every 100 ms.
const uint16_t SILENCE_MS = 400;
const uint8_t NO_HOST_TEXT[] = "Waiting for the arcade to start ";

bool wired = false;
uint16_t wiringCrc = 0;
bool silent = false;
bool silencedSinceStatus = false;
uint16_t heardMs = 0;
uint8_t messageCount = 0;

void allOff() {
  motors::stopAll();
  buzzer::hush();
  leds::show(0);
}

void unwire() {
  if (wired) {
    allOff();
    expanders::run();
  }
  wired = false;
  firmata::lock();
  buttons::stop();
  probe::start(nullptr, 0);
  events::forget();
  expanders::forgetAll();
  bus::stop();
  releaseAllPins();
}

void wire(const Wiring& wiring) {
  unwire();
  motors::start(wiring);
  leds::start(wiring);
  buzzer::start(wiring);
  buttons::start(wiring);
  keypad::start(wiring);
  switches::start(wiring);
  lcd::start(wiring);
  wired = true;
}

void sendStatus(uint8_t pollSerial) {
  const uint32_t nowUs = micros();
  const uint8_t flags = wired | silencedSinceStatus << 1 | bus::isStuck() << 2 |
                        switches::areMissing() << 3 | motors::areMissing() << 4 |
                        lcd::isMissing() << 5;
  silencedSinceStatus = false;
  link::Message(STATUS)
      .add(pollSerial)
      .add(nowUs, 5)
      .add(messageCount)
      .add(flags)
      .add(buttons::down())
      .add(keypad::down(), 2)
      .add(switches::closed(), 2)
      .add(motors::running(), 2)
      .add(wiringCrc, 3);
}

void drive(uint8_t type, const uint8_t* body, uint8_t length) {
  using link::numberAt;
  if (type == LEDS && length == 1) leds::show(body[0]);
  if (type == MOLE && length == 5) leds::showMole(body[0], numberAt(body + 1, 4));
  if (type == TONE && length == 4) buzzer::play(numberAt(body, 2), numberAt(body + 2, 2));
  if (type == MOTOR && length == 3) motors::turn(body[0], numberAt(body + 1, 2));
  if (type == TEXT && length >= 1) lcd::write(body[0], body + 1, length - 1);
}

void watchHost() {
  if (silent || static_cast<uint16_t>(millis() - heardMs) < SILENCE_MS) return;
  silent = silencedSinceStatus = true;
  allOff();
  lcd::write(0, NO_HOST_TEXT, sizeof NO_HOST_TEXT - 1);
}

}  // namespace

void cabinet::onMessage(uint8_t type, const uint8_t* body, uint8_t length) {
  heardMs = millis();
  silent = false;
  messageCount++;
  if (type == POLL && length == 1) {
    sendStatus(body[0]);
    events::repeat();
  } else if (type == WIRING && length == sizeof(Wiring)) {
    wire(*reinterpret_cast<const Wiring*>(body));
    wiringCrc = link::crcOf(body, length);
  } else if (type == PROBE) {
    unwire();
    probe::start(body, length);
  } else if (wired) {
    drive(type, body, length);
  }
}

bool cabinet::run() {
  probe::run();
  if (!wired) return false;
  watchHost();
  leds::run();
  buttons::run();
  motors::run();
  if (leds::moleEndsSoon()) return true;

  keypad::run();
  expanders::run();
  if (switches::run()) link::Message(SWITCHES).add(switches::closed(), 2);
  return lcd::run();
}
