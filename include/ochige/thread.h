/* Work on other threads. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

/* The thread has as much stack as the main one usually does, and leaves all signals to that. */
bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context);

/* One call of a function, on a thread of its own. A zeroed task is done. */
typedef struct {
    void (*run)(void *context);
    void *context;
    atomic_bool is_running;
    bool has_thread;
    pthread_t thread;
} Task;

/* If no thread can be had, the call is made here. The task must not move until it is joined. */
void task_start(Task *task, void (*run)(void *context), void *context);
bool task_is_done(const Task *task);
void task_join(Task *task);
