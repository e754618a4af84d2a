"""What the local servers share: the class's host, the studio and the live report."""
