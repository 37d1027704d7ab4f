// These come after the program, so that their macros cannot touch its names.
#include <iostream>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
