// A printout has no script of its own, for it is also a file. Here it has been opened in order to be printed.
print();
