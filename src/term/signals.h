/* Signals set flags and wake the loop through a pipe; nothing else happens in a handler. */
#pragma once

bool signals_install();
int signals_watch_fd();
void signals_drain();
/* Whether the signal has come since this was last asked. */
bool signals_take(int number);
/* The signal that asked the program to end, or 0. */
int signals_ending();
/* Raises the signal with its default action. */
void signals_raise_default(int number);
