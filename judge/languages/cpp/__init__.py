"""C++, built with g++."""
