#pragma once

#include "export/exporter.h"

/* Loads the module that draws pictures and worksheets, or says what to install. */
const struct exporter *exporter_load(struct error *error);
