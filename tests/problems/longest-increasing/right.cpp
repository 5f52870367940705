#include<bits/stdc++.h>
using namespace std;
int n,len,a[100005],d[100005];
int main()
{
	cin>>n;
	for(int i=1;i<=n;i++) cin>>a[i];
	d[0]=-1;
	for(int i=1;i<=n;i++)
	{
		if(a[i]>d[len]) d[++len]=a[i];
		else
		{
			int p=lower_bound(d+1,d+len+1,a[i])-d;
			d[p]=a[i];
		}
	}
	cout<<len<<endl;
	return 0;
}
