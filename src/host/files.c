#include "host/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

static bool write_and_close(int file, const char *bytes, size_t size, bool durably) {
  bool ok = file >= 0;
  while (ok && size) {
    ssize_t count = write(file, bytes, size);
    ok = count >= 0 || errno == EINTR || errno == EAGAIN;
    if (count <= 0) continue;
    bytes += count;
    size -= (size_t)count;
  }
  ok = ok && (!durably || fsync(file) == 0 || errno == EINVAL);
  int cause = errno;
  if (file >= 0 && close(file) != 0) return false;
  errno = cause;
  return ok;
}

bool save_bytes(const char *path, const void *bytes, size_t size, Error *error) {
  struct stat status;
  bool exists = stat(path, &status) == 0;
  fflush(stdout);
  if (!strcmp(path, "-") || !strcmp(path, "/dev/stdout"))
    return (fwrite(bytes, 1, size, stdout) == size && fflush(stdout) == 0) ||
           fail_with_errno(error, "write", path);
  if (exists && !S_ISREG(status.st_mode))
    return write_and_close(open(path, O_WRONLY), bytes, size, false) ||
           fail_with_errno(error, "write", path);
  // A link stays a link: the file that it leads to is replaced.
  char *real = exists ? realpath(path, NULL) : NULL;
  Text beside = {0};
  text_print(&beside, "%s.%ld.part", real ? real : path, (long)getpid());
  const char *part = text_string(&beside);
  unlink(part);
  bool ok = (!exists || access(path, W_OK) == 0) &&
            write_and_close(
                open(part, O_WRONLY | O_CREAT | O_EXCL, exists ? status.st_mode & 0777 : 0666),
                bytes, size, true) &&
            rename(part, real ? real : path) == 0;
  if (!ok) {
    fail_with_errno(error, "write", path);
    unlink(part);
  }
  text_free(&beside);
  free(real);
  return ok;
}

bool save_report(Formicary *f, const char *report, const char *path, Error *error) {
  const char *text = formicary_report(f, report);
  return text ? save_bytes(path, text, strlen(text), error)
              : fail(error, "%.250s: %s", path, formicary_error(f));
}
