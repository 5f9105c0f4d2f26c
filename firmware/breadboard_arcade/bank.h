// Nine inputs or nine outputs, each on a pin of the board or of an MCP23017.
#pragma once

#include "wiring.h"

class Bank {
 public:
  void startInputs(const Terminal* terminals, bool pullUp);
  void startOutputs(const Terminal* terminals);

  bool isWired() const { return terminals_[0].pin != NO_PIN; }
  // Every expander that it uses is answering.
  bool isAnswering() const;
  // Every write has reached its pin.
  bool isSettled() const;

  uint16_t read() const;
  void write(uint16_t levels);

 private:
  Terminal terminals_[BLOCK_COUNT] = {{ON_BOARD, NO_PIN}};
};
