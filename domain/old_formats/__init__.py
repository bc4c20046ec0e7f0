"""What only earlier releases wrote. It must go on loading, and being decided alike, but nothing new is made of it."""
