#pragma once

#include <pthread.h>

/* The thread has as much stack as the main one usually does, and leaves all signals to that. */
bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context);
