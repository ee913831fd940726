#include "persistence.h"

#include "ochige/daily.h"
#include "ochige/measures.h"

#include <string.h>

static void complain(Persistence *persistence, Fault *fault)
{
    fault_prefix(fault, "cannot save");
    if (!persistence->cannot_save)
        ui_warn(persistence->ui, fault);
    persistence->cannot_save = true;
}

void persistence_load_scores(Ui *ui)
{
    Fault fault;
    if (!profile_load_scores(ui->profile, &fault) || profile_take_warning(ui->profile, &fault))
        ui_warn(ui, &fault);
}

int64_t persistence_best(const Profile *profile, const Game *game, const char *table)
{
    const Score *best = nullptr;
    if (table && strcmp(table, TABLE_UNRANKED) == 0)
        return 0;
    return scores_top(&profile->scores, game, table, &best, 1) ? best->score : 0;
}

/* A piece being moved about is not worth a write, which would come between a key and the next. */
static bool move_was_made(Persistence *persistence, const Log *log, int settled)
{
    bool made = false;
    for (; persistence->entries_seen < settled; persistence->entries_seen++)
        made |= log->entries[persistence->entries_seen].kind != ENTRY_ACTION;
    return made;
}

void persistence_autosave(Persistence *persistence, const History *history, int settled, bool now)
{
    Fault fault;
    const bool due = move_was_made(persistence, &history->log, settled) || now;
    if (!due || settled <= max(persistence->entries_recorded, persistence->save.entries))
        return;
    if (save_update(persistence->ui->profile, &persistence->save, history, settled, &fault))
        persistence->cannot_save = false;
    else
        complain(persistence, &fault);
}

void persistence_begin(Persistence *persistence, const History *history)
{
    Fault fault;
    if (!save_write_whole(persistence->ui->profile, &persistence->save, history, &fault))
        complain(persistence, &fault);
}

/* A stage is scored in stars, which is how help counts against it. */
static GameEnding series_ending(const History *history)
{
    const Sim *sim = &history->sim;
    return (GameEnding){table_of_setup(&sim->setup), sim->status.seats[0].result,
                        sim->setup.series == SERIES_JOURNEY ? stage_stars(history)
                                                            : daily_score(sim)};
}

static GameEnding ending_of(const Persistence *persistence, const Sim *sim)
{
    const Setup *setup = &sim->setup;
    const SeatStatus *status = &sim->status.seats[setup_seat_here(setup)];
    GameEnding ending = {table_of_setup(setup), status->result, status->score};
    /* Help earns no win, but neither does it wipe out a loss, which counts once. */
    const bool first_loss = setup_seats(setup) > 1 && persistence->entries_recorded == 0 &&
                            (status->result == RESULT_LOST || status->result == RESULT_NONE);
    if (sim->assisted && !setup->puzzle && !first_loss && !setup_is_match(setup))
        ending.table = (TableName){TABLE_UNRANKED};
    return ending;
}

static Fact standing_of(const Profile *profile, const Score *score, const Setup *setup)
{
    int size = 0;
    const int rank = scores_rank(&profile->all_scores, score, &size);
    if (rank > 0)
        return (Fact){_("rank"), label_of(_("%d of %d"), rank, size)};
    if (strcmp(score->table, TABLE_UNRANKED) == 0)
        return (Fact){_("rank"), label_of("%s", _("unranked"))};
    const Tally tally = scores_tally(&profile->scores, setup->game, score->table);
    return (Fact){setup->puzzle ? nullptr : _("won, lost"),
                  label_of(_("%d, %d"), tally.won, tally.lost)};
}

/* If this fails the save stays, and resuming it tries again. */
Fact persistence_finish(Persistence *persistence, const History *history)
{
    Profile *profile = persistence->ui->profile;
    const bool in_series = history->sim.setup.series != SERIES_NONE;
    const GameEnding ending =
        in_series ? series_ending(history) : ending_of(persistence, &history->sim);
    const Score *score = nullptr;
    Fault fault;
    if (!profile_finish_game(profile, &persistence->save, history, &ending, &score, &fault)) {
        persistence->cannot_save = false;
        complain(persistence, &fault);
        return (Fact){_("rank"), label_of("%s", _("not saved"))};
    }
    persistence->entries_recorded = history->log.count;
    if (score)
        measures_note(profile, score, history);
    return score && !in_series ? standing_of(profile, score, &history->sim.setup) : (Fact){};
}

void persistence_discard(Persistence *persistence, const History *history)
{
    save_delete(persistence->ui->profile, &persistence->save);
    persistence->entries_recorded = history->log.count;
}

void persistence_close(Persistence *persistence, const History *history)
{
    Profile *profile = persistence->ui->profile;
    const char *taken = save_why_taken(&persistence->save);
    Fault fault;
    if (taken)
        fault_set(&persistence->ui->warning, "%s", taken);
    if (history->log.count > persistence->entries_recorded &&
        !save_close(profile, &persistence->save, history, &fault))
        complain(persistence, &fault);
    save_release(profile, &persistence->save);
}
