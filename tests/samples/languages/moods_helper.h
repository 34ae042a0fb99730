#pragma once
void fail();
