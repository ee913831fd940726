#include "ochige/study_file.h"

#include "disk.h"
#include "profile.h"
#include "quota.h"
#include "saves.h"

#include "ochige/thread.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define EXTENSION ".sgf"

Path study_path(const Profile *profile, const char *name)
{
    Path relative = {""};
    path_format(&relative, STUDIES_FOLDER "%s", name);
    return profile_data_path(profile, relative.text);
}

/* Its game is null unless the name is that of a study, and there is such a file. */
static StudyFile look_at(const Profile *profile, const char *name)
{
    const char *extension = strrchr(name, '.');
    StudyFile file = {};
    struct stat about;
    if (!extension || strcmp(extension, EXTENSION) != 0 ||
        stat(study_path(profile, name).text, &about) != 0 || !S_ISREG(about.st_mode))
        return file;
    text_add(&TEXT_IN(file.entry.name), "%s", name);
    file.entry.game =
        game_named(label_of("%.*s", (int)strcspn(name, "-"), name).text, &(Fault){""});
    const struct timespec changed = system_modified_time(&about);
    file.entry.changed = changed.tv_sec * SECOND + changed.tv_nsec;
    file.size = about.st_size;
    return file;
}

static SaveEntry describe_study(const Profile *profile, const char *name)
{
    return look_at(profile, name).entry;
}

void profile_list_studies(Profile *profile)
{
    save_list_read(&profile->studies, profile, study_path(profile, "").text, describe_study);
}

static bool load_tree(const Path *path, int number, Study *study, Fault *fault)
{
    Path name = {""};
    Recording recording;
    Tree tree;
    path_format(&name, "%s#%d", path->text, number);
    return recording_load(&recording, name.text, fault) &&
           recording_take_tree(&recording, &tree, fault) && study_add_tree(study, &tree, fault);
}

bool study_load(const Profile *profile, const char *name, Study *study, StudyFile *file,
                Fault *fault)
{
    const Path path = study_path(profile, name);
    *file = look_at(profile, name);
    const GameTitles titles = record_titles(path.text);
    free(titles.list);
    for (int number = 1; number <= max(titles.count, 1); number++) {
        if (!load_tree(&path, number, study, fault)) {
            study_free(study);
            return false;
        }
    }
    study->changed = false;
    return true;
}

static bool is_still_ours(const Profile *profile, const StudyFile *file)
{
    const StudyFile now = look_at(profile, file->entry.name);
    return now.entry.game && now.entry.changed == file->entry.changed && now.size == file->size;
}

struct StudyWrite {
    const Profile *profile;
    StudyFile file;
    Path path;
    MemoryFile text;
    Task task;
    bool failed;
    Fault fault;
};

static void write_file(void *context)
{
    StudyWrite *writing = context;
    make_folders(writing->path.text, SYNC_NOW);
    writing->failed =
        !file_replace(writing->path.text, writing->text.bytes, writing->text.size, &writing->fault);
    writing->file = look_at(writing->profile, writing->file.entry.name);
}

StudyWrite *study_write_start(const Profile *profile, const Study *study, const StudyFile *file)
{
    StudyWrite *writing = memory_zeroed(sizeof *writing);
    StudyFile *target = &writing->file;
    Fault *fault = &writing->fault;
    writing->profile = profile;
    if (!profile->files)
        return writing;
    if (is_still_ours(profile, file))
        *target = *file;
    else
        text_add(&TEXT_IN(target->entry.name), "%s-%s" EXTENSION, study->sim.game->name,
                 random_suffix().text);
    writing->path = study_path(profile, target->entry.name);
    memory_file_open(&writing->text);
    for (int i = 0; i < study->tree_count; i++)
        sgf_write(writing->text.stream, &study->trees[i], fault);
    memory_file_close(&writing->text);
    const int64_t more = (int64_t)writing->text.size - target->size;
    writing->failed = !profile_check_path(profile, &writing->path, fault) ||
                      !quota_make_room(profile, target->size, more, fault);
    if (!writing->failed)
        task_start(&writing->task, write_file, writing);
    return writing;
}

bool study_write_is_done(const StudyWrite *writing)
{
    return task_is_done(&writing->task);
}

bool study_write_finish(StudyWrite *writing, StudyFile *file, Fault *fault)
{
    task_join(&writing->task);
    const bool saved = !writing->failed;
    if (saved)
        *file = writing->file;
    else
        *fault = writing->fault;
    free(writing->text.bytes);
    free(writing);
    return saved;
}

bool study_delete(const Profile *profile, const char *name, Fault *fault)
{
    const Path path = study_path(profile, name);
    return unlink(path.text) == 0 || fault_of_file(fault, FILE_WRITE, path.text);
}
