#include "bank.h"

#include "expanders.h"

namespace {

uint16_t maskOf(const Terminal& terminal) { return 1U << terminal.pin % 16; }

}  // namespace

void Bank::startInputs(const Terminal* terminals, bool pullUp) {
  memcpy(terminals_, terminals, sizeof terminals_);
  for (const Terminal& terminal : terminals_) {
    if (terminal.address == ON_BOARD) {
      Pin(terminal.pin).makeInput(pullUp);
    } else {
      expanders::at(terminal.address).inputs |= maskOf(terminal);
      if (pullUp) expanders::at(terminal.address).pulledUp |= maskOf(terminal);
    }
  }
}

void Bank::startOutputs(const Terminal* terminals) {
  memcpy(terminals_, terminals, sizeof terminals_);
  for (const Terminal& terminal : terminals_) {
    if (terminal.address == ON_BOARD) {
      Pin(terminal.pin).makeOutput(false);
    } else {
      expanders::at(terminal.address).outputs |= maskOf(terminal);
    }
  }
}

bool Bank::isAnswering() const {
  for (const Terminal& terminal : terminals_) {
    if (terminal.address != ON_BOARD && !expanders::at(terminal.address).answering) return false;
  }
  return true;
}

bool Bank::isSettled() const {
  for (const Terminal& terminal : terminals_) {
    if (terminal.address == ON_BOARD) continue;
    const Expander& expander = expanders::at(terminal.address);
    if (expander.levelsWanted != expander.levelsWritten) return false;
  }
  return true;
}

uint16_t Bank::read() const {
  uint16_t levels = 0;
  for (uint8_t index = 0; index < BLOCK_COUNT; index++) {
    const Terminal& terminal = terminals_[index];
    const bool high = terminal.address == ON_BOARD
                          ? Pin(terminal.pin).isHigh()
                          : expanders::at(terminal.address).levelsRead & maskOf(terminal);
    if (high) levels |= 1U << index;
  }
  return levels;
}

void Bank::write(uint16_t levels) {
  for (const Terminal& terminal : terminals_) {
    const bool high = levels & 1;
    levels >>= 1;
    if (terminal.address == ON_BOARD) {
      Pin(terminal.pin).write(high);
    } else {
      uint16_t& wanted = expanders::at(terminal.address).levelsWanted;
      wanted = high ? wanted | maskOf(terminal) : wanted & ~maskOf(terminal);
    }
  }
}
