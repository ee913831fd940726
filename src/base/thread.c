#include "ochige/thread.h"

#include <signal.h>

enum { STACK_BYTES = 8 * 1024 * 1024 };

bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context)
{
    sigset_t all;
    sigset_t before;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const bool started = pthread_create(thread, &attributes, run, context) == 0;
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    pthread_attr_destroy(&attributes);
    return started;
}

static void *run_task(void *context)
{
    Task *task = context;
    task->run(task->context);
    atomic_store(&task->is_running, false);
    return nullptr;
}

void task_start(Task *task, void (*run)(void *context), void *context)
{
    *task = (Task){run, context, .is_running = true};
    task->has_thread = thread_start(&task->thread, run_task, task);
    if (!task->has_thread)
        run_task(task);
}

bool task_is_done(const Task *task)
{
    return !atomic_load(&task->is_running);
}

void task_join(Task *task)
{
    if (task->has_thread)
        pthread_join(task->thread, nullptr);
    task->has_thread = false;
}
