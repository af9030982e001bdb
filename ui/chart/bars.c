#include "bars.h"
