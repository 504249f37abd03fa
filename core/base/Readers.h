#pragma once

#include <QString>

class QFileDevice;

namespace railyard {

// Takes from the open `file` the rights of everyone who may not read the file at `model`, and gives it that
// file's group. Nothing changes when there is no such file, or on a system without Unix permissions.
void limitToReadersOf(const QString& model, QFileDevice& file);

// Whether somebody may read the file at `path` who may not read the one at `model`.
bool hasOtherReaders(const QString& path, const QString& model);

// Makes the folder if need be, and closes it to everyone but its owner.
void makePrivateFolder(const QString& path);

} // namespace railyard
