#include "ochige/analyser.h"

Analyser analyser_open(const Game *game, bool threaded)
{
    return (Analyser){worker_open(game, threaded)};
}

void analyser_close(Analyser *analyser)
{
    worker_close(analyser->worker);
    analyser->worker = nullptr;
}

void analyser_follow(Analyser *analyser, const Sim *sim, int seat, const Move *given)
{
    const BotSearch *search = worker_search(analyser->worker, ANALYSIS_SLOT);
    const SeatStatus *status = &sim->status.seats[seat];
    const bool can_act = status->can_act && !sim->status.over;
    if (!can_act || search->seat != seat || search->decision != status->decisions)
        analyser_forget(analyser);
    AnalysisQuery query = {seat, RATED_MOVES_MAX, .has_given = given != nullptr};
    if (given)
        query.given = *given;
    if (can_act && search->phase == SEARCH_IDLE)
        worker_analyse(analyser->worker, sim, query);
    worker_poll(analyser->worker, 0);
}

void analyser_forget(Analyser *analyser)
{
    worker_cancel(analyser->worker, ANALYSIS_SLOT);
}

const Analysis *analyser_answer(const Analyser *analyser)
{
    return worker_analysis(analyser->worker);
}

void analyser_watch(const Analyser *analyser, Watches *watches)
{
    worker_watch(analyser->worker, watches);
}

int analysis_seat(const Sim *sim)
{
    return sim->game->takes_turns ? sim->status.seats[1].can_act : setup_seat_here(&sim->setup);
}
