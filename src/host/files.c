#include "host/files.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/platform.h"

static bool fail_with_errno(Error *error, const char *verb, const char *path) {
  return fail(error, "%.250s: cannot %s: %s", path, verb, strerror(errno));
}

// Stops a little past the limit, which the reader then reports.
static bool read_all(int file, Text *text) {
  char chunk[1 << 14];
  ssize_t count = 1;
  while (text->length <= 2 * FORMICARY_MAX_FILE_BYTES + 2 && !text->failed &&
         (count = read(file, chunk, sizeof chunk)) != 0) {
    if (count < 0 && errno != EINTR && errno != EAGAIN) return false;
    if (count > 0) text_add_bytes(text, chunk, (int)count);
  }
  errno = ENOMEM;
  return !text->failed;
}

bool open_scene(Formicary *f, const char *name, Error *error) {
  bool piped = !strcmp(name, "-");
  struct stat status;
  bool is_file = piped || (stat(name, &status) == 0 && !S_ISDIR(status.st_mode));
  if (!is_file && !strpbrk(name, "./\\"))
    return formicary_load_builtin(f, name) ||
           fail(error, "%.100s: no such file, and %s", name, formicary_error(f));
  int file = piped ? STDIN_FILENO : open(name, O_RDONLY);
  Text text = {0};
  bool ok = (file >= 0 && read_all(file, &text)) || fail_with_errno(error, "read", name);
  ok =
      ok && (formicary_load(f, piped ? "<stdin>" : name, text_string(&text), (size_t)text.length) ||
             fail(error, "%s", formicary_error(f)));
  if (file >= 0 && !piped) close(file);
  text_free(&text);
  return ok;
}

static int under_way;

bool saving_begin(Saving *saving, const char *path, Error *error) {
  *saving = (Saving){.path = path, .slot = under_way++};
  assert(under_way <= DOOMED_SLOTS);
  struct stat status;
  bool exists = stat(path, &status) == 0;
  fflush(stdout);
  if (!strcmp(path, "-") || !strcmp(path, "/dev/stdout")) {
    saving->stream = stdout;
  } else if (exists && !S_ISREG(status.st_mode)) {
    saving->stream = fopen(path, "w");
  } else if (!exists || access(path, W_OK) == 0) {
    // A link stays a link: the file that it leads to is replaced.
    saving->real = exists ? realpath(path, NULL) : NULL;
    text_print(&saving->part, "%s.%ld.part", saving->real ? saving->real : path, (long)getpid());
    const char *part = text_string(&saving->part);
    remove_if_interrupted(saving->slot, part);
    unlink(part);
    int file = open(part, O_WRONLY | O_CREAT | O_EXCL, exists ? status.st_mode & 0777 : 0666);
    if (file >= 0) saving->stream = fdopen(file, "w");
  }
  return saving->stream || fail_with_errno(error, "write", path);
}

bool saving_add(Saving *saving, const void *bytes, size_t size, Error *error) {
  return fwrite(bytes, 1, size, saving->stream) == size ||
         fail_with_errno(error, "write", saving->path);
}

bool saving_end(Saving *saving, bool keep, Error *error) {
  const char *part = saving->part.chars;
  bool ok = keep && fflush(saving->stream) == 0 && (!part || flush_to_disk(fileno(saving->stream)));
  if (ok && part) ok = rename(part, saving->real ? saving->real : saving->path) == 0;
  if (keep && !ok) fail_with_errno(error, "write", saving->path);
  if (saving->stream && saving->stream != stdout) fclose(saving->stream);
  if (part && !ok) unlink(part);
  if (part) remove_if_interrupted(saving->slot, NULL);
  under_way--;
  text_free(&saving->part);
  free(saving->real);
  return ok;
}

bool save_bytes(const char *path, const void *bytes, size_t size, Error *error) {
  Saving saving;
  bool ok = saving_begin(&saving, path, error) && saving_add(&saving, bytes, size, error);
  return saving_end(&saving, ok, error);
}

bool save_scene(Formicary *f, const char *path, Error *error) {
  const char *text = formicary_save(f);
  return text ? save_bytes(path, text, strlen(text), error)
              : fail(error, "%.250s: %s", path, formicary_error(f));
}
