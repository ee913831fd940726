#pragma once

/* Speaks the Gomocup protocol on stdin and stdout, and returns the exit status. */
int brain_run();
