#include "ochige/worker.h"

#include "ochige/process.h"
#include "ochige/thread.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NO_SLOT = -1, FORECAST_TICKS_MAX = 5 * TICKS_PER_SECOND };

typedef struct {
    SearchPhase phase;
    void *state;
    SearchRequest request;
    Plan plan;
    bool is_early; /* begun on a forecast, and not asked for yet */
} Job;

struct Worker {
    const Game *game;
    BotSearch searches[SLOT_COUNT];
    Analysis analysis;             /* as last polled; it has no moves before the first answer */
    bool wants_thread, has_thread; /* it is started for the first job */
    int wake[PIPE_ENDS];
    void *memory;
    void *state; /* the thread's own copy, so that a job can be replaced at any time */
    void *sight; /* the caller's room to make a question in */
    pthread_t thread;
    atomic_bool stop;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t asked;
    Job jobs[SLOT_COUNT];
    AnalysisRequest next_step;
    Analysis deepest;
    int busy_with;
    bool closing;
};

static int first_open_job(const Worker *worker)
{
    int early = NO_SLOT;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (worker->jobs[slot].phase != SEARCH_RUNNING)
            continue;
        if (!worker->jobs[slot].is_early)
            return slot;
        early = early == NO_SLOT ? slot : early;
    }
    return early;
}

/* These two are called with the lock held, and let it go while they search. */
static void think(Worker *worker, Job *job)
{
    const SearchRequest request = job->request;
    pthread_mutex_unlock(&worker->lock);
    const Plan plan = worker->game->bot.think(worker->state, &request);
    pthread_mutex_lock(&worker->lock);
    if (atomic_load(&worker->stop))
        return;
    job->plan = plan;
    job->phase = SEARCH_ANSWERED;
}

static void deepen(Worker *worker, Job *job)
{
    const AnalysisRequest request = worker->next_step;
    Analysis analysis;
    pthread_mutex_unlock(&worker->lock);
    analysis_run(worker->game, worker->state, &request, &analysis);
    pthread_mutex_lock(&worker->lock);
    if (atomic_load(&worker->stop))
        return;
    worker->deepest = analysis;
    worker->next_step.effort++;
    job->phase = analysis.final ? SEARCH_ANSWERED : SEARCH_RUNNING;
}

static void run_job(Worker *worker, int slot)
{
    Job *job = &worker->jobs[slot];
    memcpy(worker->state, job->state, worker->game->state_size);
    worker->busy_with = slot;
    atomic_store(&worker->stop, false);
    (slot == ANALYSIS_SLOT ? deepen : think)(worker, job);
    worker->busy_with = NO_SLOT;
}

static void *work(void *context)
{
    Worker *worker = context;
    pthread_mutex_lock(&worker->lock);
    while (!worker->closing) {
        const int slot = first_open_job(worker);
        if (slot == NO_SLOT) {
            pthread_cond_wait(&worker->asked, &worker->lock);
            continue;
        }
        run_job(worker, slot);
        /* If the pipe is full, the loop is about to wake anyway. */
        (void)!write(worker->wake[PIPE_WRITE], "", 1);
    }
    pthread_mutex_unlock(&worker->lock);
    return nullptr;
}

static bool start_thread(Worker *worker)
{
    return pipe_open_nonblocking(worker->wake) && thread_start(&worker->thread, work, worker);
}

Worker *worker_open(const Game *game, bool threaded)
{
    Worker *worker = memory_zeroed(sizeof *worker);
    worker->game = game;
    worker->wants_thread = threaded;
    worker->wake[PIPE_READ] = worker->wake[PIPE_WRITE] = NO_FILE;
    worker->memory = memory_zeroed(game->bot.memory_size);
    worker->state = memory_zeroed(game->state_size);
    worker->sight = memory_zeroed(game->state_size);
    worker->busy_with = NO_SLOT;
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        worker->jobs[slot].state = memory_zeroed(game->state_size);
    pthread_mutex_init(&worker->lock, nullptr);
    pthread_cond_init(&worker->asked, nullptr);
    return worker;
}

void worker_close(Worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    worker->closing = true;
    atomic_store(&worker->stop, true);
    pthread_cond_signal(&worker->asked);
    pthread_mutex_unlock(&worker->lock);
    if (worker->has_thread)
        pthread_join(worker->thread, nullptr);
    for (int end = 0; end < PIPE_ENDS && worker->wake[end] != NO_FILE; end++)
        close(worker->wake[end]);
    pthread_cond_destroy(&worker->asked);
    pthread_mutex_destroy(&worker->lock);
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        free(worker->jobs[slot].state);
    free(worker->state);
    free(worker->sight);
    free(worker->memory);
    free(worker);
}

static void await_answer(Worker *worker, int slot, const Sim *sim, int seat)
{
    worker->searches[slot] =
        (BotSearch){SEARCH_RUNNING, seat, .decision = sim->status.seats[seat].decisions};
}

/* Makes the seat's sight and takes the lock, under which the caller then calls start_job. */
static void prepare_job(Worker *worker, const Sim *sim, int seat)
{
    const Game *game = worker->game;
    if (worker->wants_thread)
        worker->has_thread = start_thread(worker);
    worker->wants_thread = false;
    memcpy(worker->sight, sim->state, game->state_size);
    if (game->bot.conceal)
        game->bot.conceal(worker->sight, seat);
    pthread_mutex_lock(&worker->lock);
}

/* An analysis gives way to an opponent, and an early thought to either. Both stay open. */
static bool must_give_way(const Worker *worker, int slot)
{
    const int busy = worker->busy_with;
    return busy != NO_SLOT && busy != slot && !worker->jobs[slot].is_early &&
           (busy == ANALYSIS_SLOT || worker->jobs[busy].is_early);
}

/* Without a thread the caller does the work. The lock is held. */
static void finish_here(Worker *worker, int slot)
{
    while (!worker->has_thread && worker->jobs[slot].phase == SEARCH_RUNNING)
        run_job(worker, slot);
}

/* With `is_begun`, the job is this one already, and what has been done on it is kept. */
static void start_job(Worker *worker, int slot, bool is_begun)
{
    Job *job = &worker->jobs[slot];
    if (!is_begun) {
        memcpy(job->state, worker->sight, worker->game->state_size);
        job->phase = SEARCH_RUNNING;
    }
    if ((worker->busy_with == slot && !is_begun) ||
        (job->phase == SEARCH_RUNNING && must_give_way(worker, slot)))
        atomic_store(&worker->stop, true);
    if (!job->is_early && slot != ANALYSIS_SLOT)
        finish_here(worker, slot);
    pthread_cond_signal(&worker->asked);
    pthread_mutex_unlock(&worker->lock);
}

static void start_thought(Worker *worker, int slot, const Sim *sim, SearchRequest request,
                          bool is_early)
{
    const int seat = request.seat;
    const Random own = random_branch(random_stream(sim->setup.seed, STREAM_BOTS), seat);
    Job *job = &worker->jobs[slot];
    request.random = random_branch(own, sim->status.seats[seat].decisions);
    request.memory = worker->memory;
    request.stop = &worker->stop;
    prepare_job(worker, sim, seat);
    const bool is_begun = job->is_early && job->request.seat == seat &&
                          job->request.level == request.level &&
                          job->request.random.state == request.random.state &&
                          memcmp(job->state, worker->sight, worker->game->state_size) == 0;
    job->request = request;
    job->is_early = is_early;
    start_job(worker, slot, is_begun);
}

void worker_ask(Worker *worker, int slot, const Sim *sim, int seat, int level)
{
    await_answer(worker, slot, sim, seat);
    start_thought(worker, slot, sim, (SearchRequest){.seat = seat, .level = level}, false);
}

void worker_think_ahead(Worker *worker, int slot, const Sim *sim, int seat, int level)
{
    if (!worker->wants_thread && !worker->has_thread)
        return;
    Sim future = sim_copy(sim);
    while (!future.status.seats[seat].can_act && future.tick < sim->tick + FORECAST_TICKS_MAX &&
           sim_tick(&future, nullptr))
        continue;
    if (future.status.seats[seat].can_act)
        start_thought(worker, slot, &future, (SearchRequest){.seat = seat, .level = level}, true);
    sim_free(&future);
}

void worker_analyse(Worker *worker, const Sim *sim, AnalysisQuery query)
{
    await_answer(worker, ANALYSIS_SLOT, sim, query.seat);
    prepare_job(worker, sim, query.seat);
    worker->analysis.count = worker->deepest.count = 0;
    worker->next_step = (AnalysisRequest){query, analysis_first_effort(worker->game, &query),
                                          worker->memory, &worker->stop};
    start_job(worker, ANALYSIS_SLOT, false);
    if (!worker->has_thread)
        worker->searches[ANALYSIS_SLOT].phase = SEARCH_ANSWERED;
}

const Analysis *worker_analysis(Worker *worker)
{
    if (worker->searches[ANALYSIS_SLOT].phase == SEARCH_IDLE)
        return nullptr;
    if (!worker->has_thread) {
        pthread_mutex_lock(&worker->lock);
        finish_here(worker, ANALYSIS_SLOT);
        worker->analysis = worker->deepest;
        pthread_mutex_unlock(&worker->lock);
    }
    return worker->analysis.count > 0 ? &worker->analysis : nullptr;
}

void worker_cancel(Worker *worker, int slot)
{
    if (worker->searches[slot].phase == SEARCH_IDLE)
        return;
    worker->searches[slot].phase = SEARCH_IDLE;
    pthread_mutex_lock(&worker->lock);
    worker->jobs[slot].phase = SEARCH_IDLE;
    if (worker->busy_with == slot)
        atomic_store(&worker->stop, true);
    pthread_mutex_unlock(&worker->lock);
}

void worker_poll(Worker *worker, int64_t clock)
{
    char bytes[SLOT_COUNT];
    if (!worker_is_busy(worker))
        return;
    if (worker->has_thread)
        (void)!read(worker->wake[PIPE_READ], bytes, sizeof bytes);
    pthread_mutex_lock(&worker->lock);
    if (worker->searches[ANALYSIS_SLOT].phase == SEARCH_RUNNING)
        worker->analysis = worker->deepest;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        BotSearch *search = &worker->searches[slot];
        if (search->phase != SEARCH_RUNNING || worker->jobs[slot].phase != SEARCH_ANSWERED)
            continue;
        search->phase = SEARCH_ANSWERED;
        search->plan = worker->jobs[slot].plan;
        search->answered_at = clock;
    }
    pthread_mutex_unlock(&worker->lock);
}

const BotSearch *worker_search(const Worker *worker, int slot)
{
    return &worker->searches[slot];
}

bool worker_is_busy(const Worker *worker)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (worker->searches[slot].phase == SEARCH_RUNNING)
            return true;
    return false;
}

void worker_watch(const Worker *worker, Watches *watches)
{
    if (worker->has_thread && worker_is_busy(worker))
        watches_add(watches, worker->wake[PIPE_READ], POLLIN);
}
