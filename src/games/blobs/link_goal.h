/* The goals of Ishikawa's puzzles. A well holds one as GOAL_OWN, packed into the goal's count. */
#pragma once

#include "rules.h"

#include "ochige/link.h"

bool link_goal_is_known(LinkGoal goal);
Goal link_goal_pack(LinkGoal goal);
/* The nearest to the goal of one of our own puzzles. */
LinkGoal link_goal_of(Goal goal);
/* Counts a step whose marks are still on the grid. */
void link_goal_note_step(Well *well);
/* Sets BLOBS_GOAL_MET if the chain that has just ended, or the move without one, met the goal. */
void link_goal_judge(Well *well);
Label link_goal_title(const Well *well);
