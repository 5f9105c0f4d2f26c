#include "watchdog.h"

#include <Arduino.h>
#include <avr/wdt.h>

#include "pin.h"

namespace {

void configure(uint8_t bits) {
  const uint8_t status = SREG;
  cli();
  wdt_reset();
  MCUSR = 0;
  WDTCSR = _BV(WDCE) | _BV(WDE);
  WDTCSR = bits;
  SREG = status;
}

}  // namespace

// Interrupt only, after 250 ms: a real watchdog reset traps the old Nano bootloader in a loop.
void watchdog::start() { configure(_BV(WDIE) | _BV(WDP2)); }

void watchdog::feed() { wdt_reset(); }

ISR(WDT_vect) {
  releaseAllPins();
  // A jump resets no peripheral, so silence each one that can interrupt.
  TIMSK1 = 0;
  TIMSK2 = 0;
  PCICR = 0;
  TWCR = 0;
  UCSR0B = 0;
  asm volatile("jmp 0");
}
