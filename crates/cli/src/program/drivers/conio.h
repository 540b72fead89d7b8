/* Stands in for the headers of Windows that students include to wait or to set up the console. */

#pragma once
#include <stdio.h>
#include <stdlib.h>

#define getch() getchar()
#define _getch() getchar()
#define clrscr() ((void)0)
#define Sleep(milliseconds) ((void)0)
#define SetConsoleCP(page) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
